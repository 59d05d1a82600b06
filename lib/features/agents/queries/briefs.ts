import { count, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import type { Unit } from "@/lib/facts/usage";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { type Day, weeksBetween } from "@/lib/util/days";
import { getByType } from "./by-type";
import { type AgentType, countWhere, knownSize, launchesWithin } from "./scope";

const NO_BRIEFS = {
  launches: 0,
  bounded: 0,
  unbounded: 0,
  withStop: 0,
  withOutput: 0,
  withTime: 0,
  /** Runs with a budget that can be checked, and those over one. */
  checked: 0,
  over: 0,
  /** The runs behind each median: forks and unpriced runs stay out. */
  sizedBounded: 0,
  sizedUnbounded: 0,
  medianBounded: null as number | null,
  medianUnbounded: null as number | null,
};

export type BriefFigures = typeof NO_BRIEFS;

/** Of the briefs that could be read. */
export function unboundedShare({ bounded, unbounded }: BriefFigures): number | null {
  return bounded + unbounded > 0 ? unbounded / (bounded + unbounded) : null;
}

export function overShare({ checked, over }: BriefFigures): number | null {
  return checked > 0 ? over / checked : null;
}

function figures(unit: Unit): { [Name in keyof BriefFigures]: SQL<BriefFigures[Name]> } {
  const { bounded, overOutput, overTime } = launches;
  const size = sql`iif(${runs.role} = 'launch', ${knownSize(unit)}, NULL)`;
  return {
    launches: count(),
    bounded: countWhere(sql`${bounded}`),
    unbounded: countWhere(sql`NOT ${bounded}`),
    withStop: count(launches.stopCondition),
    withOutput: count(launches.outputBudget),
    withTime: count(launches.timeBudget),
    checked: count(sql`coalesce(${overOutput}, ${overTime})`),
    over: countWhere(sql`${overOutput} OR ${overTime}`),
    sizedBounded: sql`count(${size}) FILTER (WHERE ${bounded})`,
    sizedUnbounded: sql`count(${size}) FILTER (WHERE NOT ${bounded})`,
    medianBounded: sql`median(${size}) FILTER (WHERE ${bounded})`,
    medianUnbounded: sql`median(${size}) FILTER (WHERE NOT ${bounded})`,
  };
}

export function getBriefTotals(db: Db, filter: Filter, unit: Unit): BriefFigures {
  return db.select(figures(unit)).from(runs).crossJoin(launches).where(launchesWithin(filter)).get() ?? NO_BRIEFS;
}

/** Every week from the first launch to the last, idle ones included. */
export function getWeeklyBriefs(db: Db, filter: Filter, unit: Unit): (BriefFigures & { week: Day })[] {
  const week = getCalendar(db, filter).week(runs.at);
  const rows = db
    .select({ week, ...figures(unit) })
    .from(runs)
    .crossJoin(launches)
    .where(launchesWithin(filter))
    .groupBy(week)
    .orderBy(week)
    .all();
  const [first, last] = [rows[0], rows.at(-1)];
  const byWeek = new Map(rows.map((row) => [row.week, row]));
  const weeks = first && last ? weeksBetween(first.week, last.week) : [];
  return weeks.map((monday) => byWeek.get(monday) ?? { week: monday, ...NO_BRIEFS });
}

export function getBriefsByType(db: Db, filter: Filter, unit: Unit): (BriefFigures & AgentType)[] {
  return getByType(db, filter, figures(unit));
}
