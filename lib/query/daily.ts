import type { Db } from "@/db/connection";
import { groupBy } from "@/lib/util/collections";
import { type Day, daysBetween } from "@/lib/util/days";
import { today } from "@/lib/util/zones";
import type { Filter } from "./filter";
import { type DailyRequests, getRequestsInvolved, type RequestCounts, sumRequests } from "./request-counts";
import { getSpend, type Spend, type SpendBy, sumSpend } from "./spend";
import { getTouches } from "./touched-projects";

/** What was spent and done in a day or a week. */
export interface Period extends Spend {
  /** Those with a call, and the repositories beside them in which their tools worked. */
  projects: ReadonlySet<string>;
  /** The part that scripted requests caused. */
  ofScripts: Spend;
  /** The requests that led to it. */
  involved: RequestCounts;
}

export interface DayRow extends Period {
  day: Day;
}

export const DAILY_GROUPS = ["day", "scripted", "project"] as const;

/** In the order of their days, and perhaps split by more. */
export type DailySpend = readonly SpendBy<(typeof DAILY_GROUPS)[number]>[];

/** The ends of a time axis: the filter's, or where it is open, the data's. Idle days stay; days to come do not. */
export function axisEnds(filter: Filter, firstWithData?: Day, lastWithData?: Day): [first: Day, last: Day] | null {
  const now = today(filter.zone);
  const first = filter.from ?? firstWithData;
  const asked = filter.to && filter.to > now ? now : filter.to;
  const last = lastWithData && (!asked || lastWithData > asked) ? lastWithData : asked;
  return first && last && first <= last ? [first, last] : null;
}

export function periodOf(
  rows: DailySpend = [],
  touches: { touched: string[] }[] = [],
  asked: DailyRequests = [],
): Period {
  const projects = new Set<string>();
  for (const { calls, project } of rows) if (calls > 0) projects.add(project);
  for (const { touched } of touches) for (const project of touched) projects.add(project);
  return Object.assign(sumSpend(rows), {
    projects,
    ofScripts: sumSpend(rows.filter((row) => row.scripted)),
    involved: sumRequests(asked),
  });
}

/** A caller that already has the same filter's spend can pass it. */
export function getDaily(db: Db, filter: Filter, rows: DailySpend = getSpend(db, filter, DAILY_GROUPS)): DayRow[] {
  const ends = axisEnds(filter, rows[0]?.day, rows.at(-1)?.day);
  if (!ends) return [];
  const spent = groupBy(rows, ({ day }) => day);
  const touched = groupBy(getTouches(db, filter), ({ day }) => day);
  const asked = groupBy(getRequestsInvolved(db, filter, rows), ({ day }) => day);
  return daysBetween(...ends).map((day) =>
    Object.assign(periodOf(spent.get(day), touched.get(day), asked.get(day)), { day }),
  );
}
