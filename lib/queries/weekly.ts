import type { Db } from "@/db/connection";
import { groupBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import { weekOf } from "@/lib/time/days";
import { type DayRow, getDaily } from "./daily";
import { getPartialWeeks, type PartialReason } from "./partial-weeks";
import { type Spend, type SpendBy, sumSpend } from "./spend";

export interface WeekRow extends SpendBy<"week"> {
  projects: number;
  ofScripts: Spend;
  /** Days with a call. */
  days: number;
  partial: PartialReason | null;
}

/** A caller that already has the same filter's days can pass them. */
export function getWeekly(db: Db, filter: Filter, daily: readonly DayRow[] = getDaily(db, filter)): WeekRow[] {
  const partial = getPartialWeeks(db, filter);
  return [...groupBy(daily, ({ day }) => weekOf(day))].map(([week, days]) => ({
    ...sumSpend(days),
    week,
    projects: new Set(days.flatMap((day) => [...day.projects])).size,
    ofScripts: sumSpend(days.map((day) => day.ofScripts)),
    days: days.filter((day) => day.calls > 0).length,
    partial: partial(week),
  }));
}
