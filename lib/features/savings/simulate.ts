import type { Db } from "@/db/connection";
import { createPricer } from "@/lib/analysis/prices/pricer";
import { amountIn, type Unit, type Usage } from "@/lib/facts/usage";
import { getSpan } from "@/lib/query/calendar";
import { CALL_DIMENSIONS, everything, type Filter } from "@/lib/query/filter";
import { boundsOf } from "@/lib/query/scope";
import type { Settings } from "@/lib/settings/schema";
import { dayNumber, earlierDay, laterDay } from "@/lib/util/days";
import { getSummaryTokens } from "./queries/summary-tokens";
import { getTracedRuns } from "./queries/traces";
import type { Levers } from "./replay/levers";
import { type Outcome, replay } from "./replay/replay";

/** Billable and raw tokens are blind to what a cache read or write costs, which is most of what levers trade. */
export const SAVING_UNITS = ["cost", "weighted"] as const satisfies Unit[];
export type SavingUnit = (typeof SAVING_UNITS)[number];

export interface Simulation {
  metered: Usage;
  /** How many made the calls. */
  runs: number;
  /** One for each set of levers. */
  outcomes: Outcome[];
  summaryTokens: number;
  isSummaryMeasured: boolean;
  /** Turns a saving over the filter's days into one per month. */
  perMonth: number;
}

export const MONTH_DAYS = 30;
/** A busy day or two say little of a month, so they count as a week. */
const MIN_DAYS = 7;
/** For a user with no compaction to measure. About the median of recorded ones. */
const USUAL_SUMMARY_TOKENS = 10_000;

/** With `only`, it replays those runs and no others. */
export function simulate(
  db: Db,
  filter: Filter,
  settings: Settings,
  scenarios: readonly Levers[],
  only?: Iterable<number>,
): Simulation {
  const { start, end } = boundsOf(filter);
  const [from, until] = [start ?? 0, end ?? Number.POSITIVE_INFINITY];
  const named = CALL_DIMENSIONS.filter((dimension) => filter[dimension].length > 0);
  const measured = getSummaryTokens(db, filter.client);
  const summaryTokens = measured ?? USUAL_SUMMARY_TOKENS;
  const replayed = replay(getTracedRuns(db, filter, only), scenarios, {
    price: createPricer(settings.prices),
    window: settings.contextWindow,
    summaryTokens,
    isCounted: (call) => call.at >= from && call.at < until && named.every((name) => filter[name].includes(call[name])),
  });
  const perMonth = MONTH_DAYS / Math.max(MIN_DAYS, daysCovered(db, filter));
  return { ...replayed, summaryTokens, isSummaryMeasured: measured !== null, perMonth };
}

/** Idle days count, but not those before the archive begins or after it ends. */
function daysCovered(db: Db, { from, to, zone }: Filter): number {
  const span = getSpan(db, everything(zone));
  if (!span) return 0;
  return dayNumber(earlierDay(to ?? span.last, span.last)) - dayNumber(laterDay(from ?? span.first, span.first)) + 1;
}

/** Below zero where the levers lose. */
export function savingIn(unit: Unit, metered: Usage, replayed: Usage): number {
  return amountIn(unit, metered) - amountIn(unit, replayed);
}
