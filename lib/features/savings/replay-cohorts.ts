import { LRUCache } from "lru-cache";
import type { Db } from "@/db/connection";
import { createPricer } from "@/lib/analysis/prices/pricer";
import { CALL_DIMENSIONS, type Filter } from "@/lib/query/filter";
import { boundsOf } from "@/lib/query/scope";
import type { Settings } from "@/lib/settings/schema";
import { type Cohort, getTracedRuns } from "./queries/traces";
import type { Levers } from "./replay/levers";
import { type Outcome, type ReplayTerms, replay, sumOutcomes } from "./replay/replay";
import { createRules } from "./replay/rules";

export type Assumptions = Pick<Settings, "prices" | "contextWindow"> & { summaryTokens: number };

/** Enough for the rankings of three clients. */
const MOST_SCENARIOS = 48;

const remembered = new LRUCache<string, WeakMap<Cohort, Outcome>>({
  max: MOST_SCENARIOS,
  memoMethod: () => new WeakMap(),
});

/**
 * An outcome for each set of levers. A cohort within the filter's days is replayed once under each, so a new call,
 * another range or one more lever costs only its own part.
 */
export function replayCohorts(
  db: Db,
  filter: Filter,
  cohorts: readonly Cohort[],
  leverSets: readonly Levers[],
  assumptions: Assumptions,
): Outcome[] {
  const terms = termsOf(filter, assumptions);
  const names = CALL_DIMENSIONS.map((dimension) => filter[dimension]);
  const scenarios = leverSets.map((levers) => ({
    rules: createRules(levers, terms),
    known: remembered.memo(JSON.stringify([levers, assumptions, names])),
  }));
  // What the range leaves of a cohort is worth nothing to another range, so a copy takes its place.
  const parts = cohorts.map((cohort) => (isWithin(cohort, filter) ? cohort : { ...cohort }));
  for (const part of parts) {
    const open = scenarios.filter(({ known }) => !known.has(part));
    if (open.length === 0) continue;
    const rules = open.map((scenario) => scenario.rules);
    const outcomes = replay(getTracedRuns(db, part.runIds), rules, terms);
    for (const [index, { known }] of open.entries()) known.set(part, outcomes[index] as Outcome);
  }
  return scenarios.map(({ known }) => sumOutcomes(parts.map((part) => known.get(part) as Outcome)));
}

function isWithin({ day, lastDay }: Cohort, { from, to }: Filter): boolean {
  return day >= (from ?? day) && lastDay <= (to ?? lastDay);
}

function termsOf(filter: Filter, { prices, contextWindow, summaryTokens }: Assumptions): ReplayTerms {
  const { start, end } = boundsOf(filter);
  const [from, until] = [start ?? 0, end ?? Number.POSITIVE_INFINITY];
  const named = CALL_DIMENSIONS.filter((dimension) => filter[dimension].length > 0);
  return {
    price: createPricer(prices),
    window: contextWindow,
    summaryTokens,
    isCounted: (call) => call.at >= from && call.at < until && named.every((name) => filter[name].includes(call[name])),
  };
}
