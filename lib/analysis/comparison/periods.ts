import { addDays, type Day, dayNumber } from "@/lib/time/days";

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
}

/** As many days on each side of a change as the data has on both. Null if it has none on one of them. */
export function equalPeriods(at: Day, data: { first: Day; last: Day } | null, maxDays: number): Periods | null {
  if (!data) return null;
  const days = Math.min(maxDays, dayNumber(at) - dayNumber(data.first), dayNumber(data.last) - dayNumber(at) + 1);
  if (days < 1) return null;
  return {
    days,
    before: { from: addDays(at, -days), to: addDays(at, -1) },
    after: { from: at, to: addDays(at, days - 1) },
  };
}
