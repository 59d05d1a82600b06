import type { Db } from "@/db/connection";
import { axisEnds, DAILY_GROUPS, type DailySpend, type Period, periodOf } from "@/lib/query/daily";
import type { Filter } from "@/lib/query/filter";
import { getPartialWeeks, type PartialReason } from "@/lib/query/partial-weeks";
import { getRequestsInvolved } from "@/lib/query/request-counts";
import { getSpend } from "@/lib/query/spend";
import { getTouches } from "@/lib/query/touched-projects";
import { groupBy } from "@/lib/util/collections";
import { type Day, weekOf, weeksBetween } from "@/lib/util/days";

export interface WeekRow extends Period {
  week: Day;
  /** Days with a call. */
  days: number;
  partial: PartialReason | null;
}

/** A caller that already has the same filter's spend can pass it. */
export function getWeekly(db: Db, filter: Filter, rows: DailySpend = getSpend(db, filter, DAILY_GROUPS)): WeekRow[] {
  const ends = axisEnds(filter, rows[0]?.day, rows.at(-1)?.day);
  if (!ends) return [];
  const partial = getPartialWeeks(db, filter);
  const spent = groupBy(rows, ({ day }) => weekOf(day));
  const touched = groupBy(getTouches(db, filter), ({ day }) => weekOf(day));
  const asked = groupBy(getRequestsInvolved(db, filter, rows), ({ day }) => weekOf(day));
  return weeksBetween(...ends).map((week) => {
    const own = spent.get(week) ?? [];
    const days = new Set(own.filter(({ calls }) => calls > 0).map(({ day }) => day)).size;
    return Object.assign(periodOf(own, touched.get(week), asked.get(week)), { week, days, partial: partial(week) });
  });
}
