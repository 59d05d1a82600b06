import type { Db } from "@/db/connection";
import { groupBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import { type Day, daysBetween } from "@/lib/time/days";
import { today } from "@/lib/time/zones";
import { getSpend, type Spend, type SpendBy, sumSpend } from "./spend";
import { getTouchedProjects } from "./touched-projects";

export interface DayRow extends SpendBy<"day"> {
  /** Those with a call, and the repositories beside them in which their tools worked. */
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

const DAILY_GROUPS = ["day", "scripted", "project"] as const;

/** A caller that already has the same filter's spend, by these groups and perhaps more, can pass it. */
export function getDaily(
  db: Db,
  filter: Filter,
  rows: readonly SpendBy<(typeof DAILY_GROUPS)[number]>[] = getSpend(db, filter, DAILY_GROUPS),
): DayRow[] {
  const byDay = groupBy(rows, (row) => row.day);
  const active = groupBy([...rows.filter((row) => row.calls > 0), ...getTouchedProjects(db, filter)], (row) => row.day);
  return axisDays(filter, rows[0]?.day, rows.at(-1)?.day).map((day) => {
    const own = byDay.get(day) ?? [];
    return Object.assign(sumSpend(own), {
      day,
      projects: new Set(active.get(day)?.map(({ project }) => project)),
      ofScripts: sumSpend(own.filter((row) => row.scripted)),
    });
  });
}
