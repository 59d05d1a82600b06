import type { Db } from "@/db/connection";
import { groupBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import { type Day, weekOf, weeksBetween } from "@/lib/time/days";
import { axisEnds, DAILY_GROUPS, type DailySpend, type Period, periodOf } from "./daily";
import { getPartialWeeks, type PartialReason } from "./partial-weeks";
import { getSpend } from "./spend";
import { getRequestsInvolved } from "./tokens/request-counts";
import { getTouches } from "./touched-projects";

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
