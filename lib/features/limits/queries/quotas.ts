import type { Db } from "@/db/connection";
import type { Filter } from "@/lib/query/filter";
import { boundsOf } from "@/lib/query/scope";
import { compareText } from "@/lib/util/collections";
import { addDays, type Day } from "@/lib/util/days";
import { dayAt, startOfDay } from "@/lib/util/zones";
import { getReadings, type WindowKey } from "./readings";

export interface QuotaPeak extends WindowKey {
  day: Day;
  usedPercent: number;
}

/** The highest reading of each window on each day that has one. */
export function getQuotaPeaks(db: Db, filter: Filter): QuotaPeak[] {
  const { start, end } = boundsOf(filter);
  const peaks: QuotaPeak[] = [];
  for (const { key, readings } of getReadings(db, filter, {
    from: start ?? 0,
    to: (end ?? Number.MAX_SAFE_INTEGER) - 1,
  })) {
    let dayEnd = 0;
    for (const { at, usedPercent } of readings) {
      if (at >= dayEnd) {
        const day = dayAt(at, filter.zone);
        dayEnd = startOfDay(addDays(day, 1), filter.zone);
        peaks.push({ day, ...key, usedPercent });
      }
      const peak = peaks.at(-1) as QuotaPeak;
      peak.usedPercent = Math.max(peak.usedPercent, usedPercent);
    }
  }
  return peaks.sort((a, b) => compareText(a.day, b.day));
}
