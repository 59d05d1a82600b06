import { DAY_MS, HOUR_MS } from "@/lib/util/days";
import type { Reading } from "./queries/readings";

/** One window, from its start to its reset. */
export interface Period {
  startedAt: number;
  endsAt: number;
  /** Earliest first, and never empty. */
  readings: Reading[];
}

/** Codex states some resets as the seconds that are left, so the readings of one period differ a little. */
const SAME_RESET_MS = 10 * 60_000;

/** In the order of their latest readings. Without a reset, a reading holds for the window's length. */
export function periodsOf(readings: readonly Reading[], windowMinutes: number): Period[] {
  const length = windowMinutes * 60_000;
  const periods: Period[] = [];
  for (const reading of readings) {
    const endsAt = reading.resetsAt ?? reading.at + length;
    const index = periods.findLastIndex((period) => Math.abs(period.endsAt - endsAt) <= SAME_RESET_MS);
    const own = index < 0 ? [] : (periods.splice(index, 1)[0] as Period).readings;
    own.push(reading);
    periods.push({ startedAt: (reading.resetsAt ?? reading.at) - length, endsAt, readings: own });
  }
  return periods;
}

/**
 * The pace is that of the latest hour or, in a window of several days, of the latest day with its night.
 * A window that has just begun is given `shortest`, or its first call would foretell a full one.
 */
function paceSpans({ startedAt, endsAt }: Period): { usual: number; shortest: number } {
  return endsAt - startedAt > DAY_MS ? { usual: DAY_MS, shortest: DAY_MS } : { usual: HOUR_MS, shortest: HOUR_MS / 4 };
}

/** In percent a millisecond. Clients report each change, so a percentage holds until the next reading. */
function paceIn(period: Period, used: number, now: number): number {
  const { usual, shortest } = paceSpans(period);
  const before = period.readings.findLast(({ at }) => at <= now - usual);
  if (before) return (used - before.usedPercent) / usual;
  // Where the readings began late, they say more of the present than the window's average, once they span enough.
  const first = period.readings[0] as Reading;
  const beganLate = now - period.startedAt > usual && now - first.at >= shortest;
  return beganLate ? (used - first.usedPercent) / (now - first.at) : used / Math.max(now - period.startedAt, shortest);
}

/** When the window will be full at its present pace, or since when it is. Null if it resets first. */
export function whenFull(period: Period, now: number): number | null {
  const latest = period.readings.at(-1) as Reading;
  if (latest.usedPercent >= 100) return period.readings.find(({ usedPercent }) => usedPercent >= 100)?.at ?? null;
  const pace = latest.resetsAt === null ? 0 : paceIn(period, latest.usedPercent, now);
  const fullAt = Math.round(now + (100 - latest.usedPercent) / pace);
  return pace > 0 && fullAt < period.endsAt ? fullAt : null;
}
