import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { DAY_MS, type Day, dayFromNumber } from "@/lib/util/days";
import { dayAt, offsetPeriods } from "@/lib/util/zones";
import { cachedUntilChanged } from "./cache/until-changed";
import type { Filter } from "./filter";
import { boundsOf, runsOverlapping } from "./scope";

/** The first and the last instant with data under a filter, near enough to bound a calendar. */
const getExtent = cachedUntilChanged((db: Db, filter: Filter): { from: number; to: number } | null => {
  const extent = db
    .select({ from: sql<number | null>`min(${runs.fromAt})`, to: sql<number | null>`max(${runs.toAt})` })
    .from(runs)
    .where(runsOverlapping(filter))
    .get();
  if (!extent?.from || !extent.to) return null;
  const { start, end } = boundsOf(filter);
  return { from: Math.max(extent.from, start ?? 0), to: Math.min(extent.to, (end ?? Number.POSITIVE_INFINITY) - 1) };
});

/** The first and the last day with data under a filter. */
export function getSpan(db: Db, filter: Filter): { first: Day; last: Day } | null {
  const extent = getExtent(db, filter);
  return extent && { first: dayAt(extent.from, filter.zone), last: dayAt(extent.to, filter.zone) };
}

/** Over a longer range, asking where the data lies is quicker than carrying every change of offset. */
const SHORT_RANGE_MS = 731 * DAY_MS;

function shortRangeOf(filter: Filter): { from: number; to: number } | null {
  const { start, end } = boundsOf(filter);
  return start !== null && end !== null && end - start <= SHORT_RANGE_MS ? { from: start, to: end } : null;
}

export interface Calendar {
  day(at: SQLiteColumn): SQL<Day>;
  /** The Monday of the week. */
  week(at: SQLiteColumn): SQL<Day>;
}

/** SQL that puts times on the user's calendar. SQLite knows no zones, so their offsets are written into it. */
export function getCalendar(db: Db, filter: Filter): Calendar {
  const extent = filter.zone === "UTC" ? null : (shortRangeOf(filter) ?? getExtent(db, filter));
  const periods = extent ? offsetPeriods(extent.from - DAY_MS, extent.to + DAY_MS, filter.zone) : [];
  const dayNumber = (at: SQLiteColumn): SQL => {
    const cases = periods.map(({ from, offsetMs }) => sql`WHEN ${at} >= ${whole(from)} THEN ${whole(offsetMs)}`);
    const offset = cases.length > 0 ? sql`CASE ${sql.join(cases, sql` `)} ELSE 0 END` : whole(0);
    return sql`((${at} + ${offset}) / ${whole(DAY_MS)})`;
  };
  return {
    day: (at) => dayNumber(at).mapWith(dayFromNumber),
    // Day 0 was a Thursday.
    week: (at) => sql`((${dayNumber(at)} + 3) / 7 * 7 - 3)`.mapWith(dayFromNumber),
  };
}

/** A bound number would be a float, and the division would no longer be whole. */
function whole(number: number): SQL {
  return sql.raw(String(Math.round(number)));
}
