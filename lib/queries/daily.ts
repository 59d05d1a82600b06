import type { Db } from "@/db/connection";
import { groupBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import { type Day, daysBetween } from "@/lib/time/days";
import { today } from "@/lib/time/zones";
import { getActiveProjects } from "./active-projects";
import { getSpend, type Spend, type SpendBy, sumSpend } from "./spend";

export interface DayRow extends SpendBy<"day"> {
  projects: ReadonlySet<string>;
  /** The part that scripted requests caused. */
  ofScripts: Spend;
}

/** The days that a time axis shows: the filter's, or where it is open, the data's. Idle days stay; days to come do not. */
export function axisDays(filter: Filter, firstWithData: Day | undefined, lastWithData: Day | undefined): Day[] {
  const now = today(filter.zone);
  const first = filter.from ?? firstWithData;
  const asked = filter.to && filter.to > now ? now : filter.to;
  const last = lastWithData && (!asked || lastWithData > asked) ? lastWithData : asked;
  return first && last ? daysBetween(first, last) : [];
}

export function getDaily(db: Db, filter: Filter): DayRow[] {
  const rows = getSpend(db, filter, ["day", "scripted"]);
  const byDay = groupBy(rows, (row) => row.day);
  const active = getActiveProjects(db, filter);
  const none = new Set<string>();
  return axisDays(filter, rows[0]?.day, rows.at(-1)?.day).map((day) => ({
    ...sumSpend(byDay.get(day) ?? []),
    day,
    projects: active.get(day) ?? none,
    ofScripts: sumSpend(byDay.get(day)?.filter((row) => row.scripted) ?? []),
  }));
}
