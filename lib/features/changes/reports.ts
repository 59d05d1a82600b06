import { METRICS, type Metric } from "@/lib/facts/metrics";
import { parseChoice, parseDay, parseUnit } from "@/lib/query/filter";
import {
  type Columns,
  figure,
  type Report,
  type ReportContext,
  type Reports,
  snakeCase,
  tableOf,
  UNIT_PARAM,
} from "@/lib/query/report";
import { UserError } from "@/lib/util/errors";
import type { Comparison } from "./analysis/compare";
import { factorsOf, shareOf, signsOf } from "./analysis/factors";
import { repeatabilityOf } from "./analysis/repeatability";
import { getCircumstances } from "./queries/circumstances";
import { measureOf } from "./queries/samples";
import { changesReaching, getChanges } from "./recorded";
import { metricWithinAgents } from "./study";
import { aimOf, type ChangeStudy, changeStudies, moreDaysNeeded, parseMaxDays } from "./study-changes";
import { studySets } from "./study-sets";

type Row = Comparison & Omit<ChangeStudy, "study"> & { metric: Metric };

const COMPARISON_COLUMNS: Columns<Row> = {
  verdict: (row) => row.verdict,
  before: (row) => figure(row.before?.median),
  after: (row) => figure(row.after?.median),
  n_before: (row) => row.before?.count ?? 0,
  n_after: (row) => row.after?.count ?? 0,
  ratio: (row) => figure(row.ratio),
  ratio_low: (row) => figure(row.interval?.low),
  ratio_high: (row) => figure(row.interval?.high),
  metric: (row) => row.metric,
  unit: (row) => measureOf(row.metric, row.unit),
  from: (row) => row.periods?.before.from ?? null,
  to: (row) => row.periods?.after.to ?? null,
  days: (row) => row.periods?.days ?? null,
  more_days: (row) => moreDaysNeeded(row, row.periods),
  no_change: (row) => row.isSame,
  crosses: (row) => row.crossed.map(({ label }) => label).join("; ") || null,
};

/** A day, or else two sets of sessions. */
function studyOf({ db, filter, settings, params }: ReportContext): ChangeStudy {
  const [at, unit] = [params.get("at"), parseUnit(params)];
  if (at) {
    const studyChange = changeStudies(db, filter, getChanges(db, settings), parseMaxDays(params));
    return studyChange({ id: params.get("change") ?? undefined, day: parseDay("at", at), project: null }, unit);
  }
  if (params.has("a") && params.has("b"))
    return { periods: null, crossed: [], unit, ...studySets(db, params, filter.zone, unit) };
  throw new UserError("at: give the day of the change, as in --at 2026-03-09.");
}

function metricOf(params: URLSearchParams): Metric {
  if (!params.get("metric")) throw new UserError(`metric: give one of ${METRICS.join(", ")}, as in --metric launch.`);
  return parseChoice(params, "metric", METRICS, "launch");
}

function rowFor({ study, ...setting }: ChangeStudy, metric: Metric): Row {
  return { ...study.compare(metric), ...setting, metric };
}

const change: Report = (context) => tableOf([rowFor(studyOf(context), metricOf(context.params))], COMPARISON_COLUMNS);

const changeMetrics: Report = (context) => {
  const studied = studyOf(context);
  return tableOf(
    METRICS.map((metric) => rowFor(studied, metric)),
    COMPARISON_COLUMNS,
  );
};

const changeAgents: Report = (context) => {
  const { study, ...setting } = studyOf(context);
  const metric = metricWithinAgents(metricOf(context.params));
  const rows = study.agents(metric).map((agent) => ({ ...study.compareWithin(metric, agent), ...setting, metric }));
  return tableOf(rows, { agent: (row) => row.agent, ...COMPARISON_COLUMNS });
};

const changeFactors: Report = (context) => {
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

const changes: Report = ({ db, filter, settings, params }) => {
  const recorded = getChanges(db, settings);
  const studyChange = changeStudies(db, filter, recorded, parseMaxDays(params));
  const rows = changesReaching(recorded, filter.project).flatMap((change) => {
    const studied = studyChange(change, change.unit ?? parseUnit(params));
    const aim = aimOf(change.metric, studied.study);
    return METRICS.map((metric) => ({ ...change, ...rowFor(studied, metric), isAim: metric === aim }));
  });
  return tableOf(rows, {
    day: (row) => row.day,
    label: (row) => row.label,
    project: (row) => row.project,
    ...COMPARISON_COLUMNS,
    aim: (row) => row.isAim,
  });
};

const runsNeeded: Report = ({ db, filter, params }) => {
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

const metric = { value: METRICS, description: "what is compared (required)" };
const days = { value: "number", description: "the longest period on each side (default: 28)" };
const sets = {
  unit: UNIT_PARAM,
  a: { value: "session", description: "a session of the first set", repeats: true },
  b: { value: "session", description: "a session of the second set", repeats: true },
};
const study = {
  at: { value: "day", description: "the first day with the change; or else give two sets of sessions" },
  change: { value: "id", description: "which recorded change, where that day has several" },
  days,
  ...sets,
};

export const REPORTS = {
  change: { run: change, description: "Whether a change moved one metric", params: { metric, ...study } },
  "change-metrics": { run: changeMetrics, description: "Whether a change moved each metric", params: study },
  "change-agents": {
    run: changeAgents,
    description: "Whether a change moved one metric, by agent type",
    params: { metric, ...study },
  },
  "change-factors": {
    run: changeFactors,
    description: "What else differs between before and after a change",
    params: study,
  },
  changes: { run: changes, description: "The verdicts on each recorded change", params: { days, unit: UNIT_PARAM } },
  "runs-needed": { run: runsNeeded, description: "How many runs it takes to see an effect of each size", params: sets },
} satisfies Reports;
