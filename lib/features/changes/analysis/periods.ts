import { addDays, type Day, dayNumber } from "@/lib/util/days";

export interface Period {
  from: Day;
  to: Day;
}

export interface Periods {
  /** The length of each. */
  days: number;
  before: Period;
  /** Starts on the day of the change. */
  after: Period;
  /** The day of another change, if that is what keeps them from being longer. */
  stop: Day | null;
}

/** Periods that stopped at a nearer change would be too short to show anything, so they cross it. */
const NEAREST_STOP = 7;

/** As many days on each side of a change as the data and the other changes leave on both. Null if that is none. */
export function equalPeriods(
  at: Day,
  data: { first: Day; last: Day } | null,
  maxDays: number,
  others: readonly Day[] = [],
): Periods | null {
  if (!data) return null;
  const distanceTo = (day: Day): number => Math.abs(dayNumber(day) - dayNumber(at));
  const stops = others.filter((day) => distanceTo(day) >= NEAREST_STOP);
  const inData = Math.min(dayNumber(at) - dayNumber(data.first), dayNumber(data.last) - dayNumber(at) + 1);
  const days = stops.reduce((least, day) => Math.min(least, distanceTo(day)), Math.min(maxDays, inData));
  if (days < 1) return null;
  return {
    days,
    before: { from: addDays(at, -days), to: addDays(at, -1) },
    after: { from: at, to: addDays(at, days - 1) },
    stop: stops.find((day) => distanceTo(day) === days) ?? null,
  };
}

/** A change on their very first day is in force throughout, and so moves nothing. */
export function isCrossed({ before, after }: Periods, day: Day): boolean {
  return day > before.from && day <= after.to;
}
