import type { Db } from "@/db/connection";
import { METRICS, type Metric } from "@/lib/facts/metrics";
import type { Unit } from "@/lib/facts/usage";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import type { Filter } from "@/lib/query/filter";
import type { Comparison } from "./analysis/compare";
import { type Factor, factorsOf, type Sign, signsOf } from "./analysis/factors";
import { type Repeatability, repeatabilityOf } from "./analysis/repeatability";
import { getCircumstances } from "./queries/circumstances";
import type { Change } from "./recorded";
import type { SetChoice } from "./set-choice";
import { type AgentComparison, metricWithinAgents, type Pair, type Study } from "./study";
import { aimOf, changeStudies, type Subject } from "./study-changes";
import { type SetStudy, studySets } from "./study-sets";

// What a page shows of a study, as plain data: resampling takes tenths of a second, so a worker does it.

const MOST_AGENTS = 8;

export interface Details {
  metrics: Record<Metric, Comparison>;
  factors: Factor[];
  signs: Sign[];
  /** The commonest types. */
  agents: AgentComparison[];
  otherAgents: number;
}

function detailsOf(db: Db, study: Study, metric: Metric): Details {
  const [before, after] = study.sides?.map((side) => getCircumstances(db, side)) ?? [];
  const within = metricWithinAgents(metric);
  const types = study.agents(within);
  const agents = types.slice(0, MOST_AGENTS).map((agent) => study.compareWithin(within, agent));
  return {
    metrics: Object.fromEntries(METRICS.map((one) => [one, study.compare(one)])) as Details["metrics"],
    factors: before && after ? factorsOf(before, after) : [],
    signs: before && after ? signsOf(before, after) : [],
    agents,
    otherAgents: types.length - agents.length,
  };
}

export interface ChangeQuestion {
  subject: Subject;
  recorded: Change[];
  unit: Unit;
  maxDays: number;
  /** Null takes the first with data. */
  metric: Metric | null;
  withDetails: boolean;
}

export interface ChangeFindings {
  metric: Metric;
  comparison: Comparison;
  details: Details | null;
}

export function getChangeFindings(db: Db, filter: Filter, asked: ChangeQuestion): ChangeFindings {
  const { study } = changeStudies(db, filter, asked.recorded, asked.maxDays)(asked.subject, asked.unit);
  const metric = aimOf(asked.metric, study);
  return {
    metric,
    comparison: study.compare(metric),
    details: asked.withDetails ? detailsOf(db, study, metric) : null,
  };
}

export interface SetFindings extends Omit<SetStudy, "study"> {
  details: Details;
  repeatability: Repeatability | null;
}

/** The switch of the metric then resamples nothing that is known. */
const getSetStudy = cachedUntilChanged(studySets);

export function getSetFindings(
  db: Db,
  filter: Filter,
  choices: Pair<SetChoice>,
  unit: Unit,
  metric: Metric,
): SetFindings {
  const { study, ...sets } = getSetStudy(db, choices, filter, unit);
  return {
    ...sets,
    details: detailsOf(db, study, metric),
    repeatability: repeatabilityOf(...study.clusters("session")),
  };
}
