import { and, count, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "@/lib/filter";
import type { Day } from "@/lib/time/days";
import type { Unit, Usage } from "@/lib/usage/usage";
import { getCalendar } from "../calendar";
import { runsStartedWithin } from "../scope";
import { RUN_SIZE, usageTotals } from "../sums";

export interface Quartiles {
  runs: number;
  median: number;
  p25: number;
  p75: number;
}

export interface WeeklyMedian extends Quartiles, Usage {
  week: Day;
}

/** A run with an unpriced call has no known cost: as $0 it would pull a median down. */
export function sizedRuns(filter: Filter, unit: Unit): SQL | undefined {
  return and(runsStartedWithin(filter), unit === "cost" ? eq(runs.unpricedCalls, 0) : undefined);
}

export function quartilesOf(unit: Unit): Record<keyof Quartiles, SQL<number>> {
  const size = RUN_SIZE[unit];
  return {
    runs: count(),
    median: sql<number>`median(${size})`,
    p25: sql<number>`percentile(${size}, 25)`,
    p75: sql<number>`percentile(${size}, 75)`,
  };
}

function figures(db: Db, filter: Filter, unit: Unit): { [Name in keyof WeeklyMedian]: SQL<WeeklyMedian[Name]> } {
  return { week: getCalendar(db, filter).week(runs.at), ...quartilesOf(unit), ...usageTotals(runs) };
}

/** The size of a run, week by week, for each agent type. */
export function getWeeklyAgents(db: Db, filter: Filter, unit: Unit): (WeeklyMedian & { agent: string })[] {
  const columns = figures(db, filter, unit);
  return db
    .select({ ...columns, agent: runs.agent })
    .from(runs)
    .where(sizedRuns(filter, unit))
    .groupBy(columns.week, runs.agent)
    .orderBy(columns.week, runs.agent)
    .all();
}

/** The same over all launches, forks apart. */
export function getWeeklyLaunches(db: Db, filter: Filter, unit: Unit): WeeklyMedian[] {
  const columns = figures(db, filter, unit);
  return db
    .select(columns)
    .from(runs)
    .where(and(sizedRuns(filter, unit), eq(runs.role, "launch")))
    .groupBy(columns.week)
    .orderBy(columns.week)
    .all();
}
