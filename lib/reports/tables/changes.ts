import type { Comparison } from "@/lib/analysis/comparison/compare";
import { factorsOf, shareOf, signsOf } from "@/lib/analysis/comparison/factors";
import { repeatabilityOf } from "@/lib/analysis/comparison/repeatability";
import { changesReaching } from "@/lib/changes/recorded";
import { metricWithinAgents } from "@/lib/changes/study";
import { type ChangeStudy, changeStudies, moreDaysNeeded, parseMaxDays } from "@/lib/changes/study-changes";
import { studySets } from "@/lib/changes/study-sets";
import { UserError } from "@/lib/errors";
import { parseChoice, parseDay, parseUnit } from "@/lib/filter";
import { getCircumstances } from "@/lib/queries/changes/circumstances";
import { METRICS, type Metric, measureOf } from "@/lib/queries/changes/samples";
import type { Unit } from "@/lib/usage/usage";
import { type Columns, figure, type Report, type ReportContext, snakeCase, tableOf } from "../report";

type Row = Comparison & Pick<ChangeStudy, "periods"> & { metric: Metric };

function comparisonColumns(unit: Unit): Columns<Row> {
  return {
    verdict: (row) => row.verdict,
    before: (row) => figure(row.before?.median),
    after: (row) => figure(row.after?.median),
    n_before: (row) => row.before?.count ?? 0,
    n_after: (row) => row.after?.count ?? 0,
    ratio: (row) => figure(row.ratio),
    ratio_low: (row) => figure(row.interval?.low),
    ratio_high: (row) => figure(row.interval?.high),
    metric: (row) => row.metric,
    unit: (row) => measureOf(row.metric, unit),
    from: (row) => row.periods?.before.from ?? null,
    to: (row) => row.periods?.after.to ?? null,
    days: (row) => row.periods?.days ?? null,
    more_days: (row) => moreDaysNeeded(row, row.periods),
  };
}

/** A day, or else two sets of sessions. */
function studyOf({ db, filter, params }: ReportContext): ChangeStudy {
  const at = params.get("at");
  if (at)
    return changeStudies(
      db,
      filter,
      parseUnit(params),
      parseMaxDays(params),
    )({ day: parseDay("at", at), project: null });
  if (params.has("a") && params.has("b"))
    return { periods: null, ...studySets(db, params, filter.zone, parseUnit(params)) };
  throw new UserError("at: give the day of the change, as in --at 2026-03-09.");
}

function metricOf(params: URLSearchParams): Metric {
  if (!params.get("metric")) throw new UserError(`metric: give one of ${METRICS.join(", ")}, as in --metric launch.`);
  return parseChoice(params, "metric", METRICS, "launch");
}

function rowFor({ study, periods }: ChangeStudy, metric: Metric): Row {
  return { ...study.compare(metric), metric, periods };
}

export const change: Report = (context) =>
  tableOf([rowFor(studyOf(context), metricOf(context.params))], comparisonColumns(parseUnit(context.params)));

export const changeMetrics: Report = (context) => {
  const studied = studyOf(context);
  return tableOf(
    METRICS.map((metric) => rowFor(studied, metric)),
    comparisonColumns(parseUnit(context.params)),
  );
};

export const changeAgents: Report = (context) => {
  const { study, periods } = studyOf(context);
  const metric = metricWithinAgents(metricOf(context.params));
  const rows = study.agents(metric).map((agent) => ({ ...study.compareWithin(metric, agent), metric, periods }));
  return tableOf(rows, { agent: (row) => row.agent, ...comparisonColumns(parseUnit(context.params)) });
};

export const changeFactors: Report = (context) => {
  const [before, after] = studyOf(context).study.sides?.map((side) => getCircumstances(context.db, side)) ?? [];
  const signs = (before && after ? signsOf(before, after) : []).map((sign) => {
    return {
      kind: sign.kind,
      name: null,
      before: shareOf(sign.before),
      after: shareOf(sign.after),
      hasMoved: sign.hasRisen,
    };
  });
  return tableOf([...(before && after ? factorsOf(before, after) : []), ...signs], {
    factor: (row) => snakeCase(row.kind),
    name: (row) => row.name,
    share_before: (row) => figure(row.before),
    share_after: (row) => figure(row.after),
    flagged: (row) => row.hasMoved,
  });
};

export const changes: Report = ({ db, filter, settings, params }) => {
  const studyChange = changeStudies(db, filter, parseUnit(params), parseMaxDays(params));
  const rows = changesReaching(settings.changes, filter.project).flatMap((recorded) =>
    METRICS.map((metric) => ({ ...recorded, ...rowFor(studyChange(recorded), metric) })),
  );
  return tableOf(rows, {
    day: (row) => row.day,
    label: (row) => row.label,
    project: (row) => row.project,
    ...comparisonColumns(parseUnit(params)),
  });
};

export const runsNeeded: Report = ({ db, filter, params }) => {
  if (!params.has("a")) throw new UserError("a: give the sessions of each set, as in --a ID --a ID --b ID.");
  const found = repeatabilityOf(...studySets(db, params, filter.zone, parseUnit(params)).study.clusters("session"));
  return tableOf(found?.needs ?? [], {
    ratio: (row) => figure(row.ratio),
    seen: (row) => row.isSeen,
    runs_per_set: (row) => row.runs,
    cv: () => figure(found?.pooled),
    cv_a: () => figure(found?.before),
    cv_b: () => figure(found?.after),
  });
};
