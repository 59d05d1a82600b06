import type { Db } from "@/db/connection";
import { amountIn, type Unit, type Usage } from "@/lib/facts/usage";
import { getSpan } from "@/lib/query/calendar";
import { everything, type Filter } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";
import { dayNumber, earlierDay, laterDay } from "@/lib/util/days";
import { getSummaryTokens } from "./queries/summary-tokens";
import { getCohorts } from "./queries/traces";
import type { Levers } from "./replay/levers";
import type { Outcome } from "./replay/replay";
import { replayCohorts } from "./replay-cohorts";

/** Billable and raw tokens are blind to what a cache read or write costs, which is most of what levers trade. */
export const SAVING_UNITS = ["cost", "weighted"] as const satisfies Unit[];
export type SavingUnit = (typeof SAVING_UNITS)[number];

export interface Simulation {
  metered: Outcome;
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
const NO_LEVERS: Levers = {};

/** With `only`, it replays those runs and no others. */
export function simulate(
  db: Db,
  filter: Filter,
  { prices, contextWindow }: Settings,
  scenarios: readonly Levers[],
  only?: ReadonlySet<number>,
): Simulation {
  const measured = getSummaryTokens(db, filter.client);
  const summaryTokens = measured ?? USUAL_SUMMARY_TOKENS;
  const cohorts = getCohorts(db, filter).map((cohort) =>
    only ? { ...cohort, runIds: cohort.runIds.filter((id) => only.has(id)) } : cohort,
  );
  const assumptions = { prices, contextWindow, summaryTokens };
  const replayed = replayCohorts(db, filter, cohorts, [NO_LEVERS, ...scenarios], assumptions);
  const [metered, ...outcomes] = replayed as [Outcome, ...Outcome[]];
  const perMonth = MONTH_DAYS / Math.max(MIN_DAYS, daysCovered(db, filter));
  return { metered, outcomes, summaryTokens, isSummaryMeasured: measured !== null, perMonth };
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
