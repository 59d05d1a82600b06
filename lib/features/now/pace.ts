import type { BilledCall } from "@/lib/analysis/session-types";
import { sumBy } from "@/lib/util/collections";
import { MINUTE_MS } from "@/lib/util/days";

const PACE_MINUTES = 15;
/** A first call writes its whole prefix, which over a few seconds would make a wild hourly rate. */
const FEWEST_MINUTES = 5;

const minuteOf = (at: number): number => Math.floor(at / MINUTE_MS);

/** The cost of the minute of `activeAt` and of those before it, latest first. NaN where a call had no price. */
export function recentCosts(calls: readonly BilledCall[], activeAt: number): Float32Array {
  const costs = new Float32Array(PACE_MINUTES);
  for (const { call, rates, cost } of calls) {
    const age = minuteOf(activeAt) - minuteOf(call.at);
    if (age >= 0 && age < PACE_MINUTES) costs[age] = (costs[age] ?? 0) + (rates ? cost : Number.NaN);
  }
  return costs;
}

interface Paced {
  recentCosts: Float32Array;
  startedAt: number;
  activeAt: number;
}

/** What an hour would cost at the pace of the last quarter of an hour. Null if a call of it has no price. */
export function costPerHour({ recentCosts, startedAt, activeAt }: Paced, now: number): number | null {
  const silentMinutes = Math.max(0, minuteOf(now) - minuteOf(activeAt));
  const cost = sumBy(recentCosts.subarray(0, Math.max(0, PACE_MINUTES - silentMinutes)), (minute) => minute);
  const minutes = Math.min(PACE_MINUTES, Math.max(FEWEST_MINUTES, (now - startedAt) / MINUTE_MS));
  return Number.isNaN(cost) ? null : (cost / minutes) * 60;
}
