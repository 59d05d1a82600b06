import type { SQL } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { perConnection } from "@/db/statements";
import { getOrCreate, groupBy } from "@/lib/util/collections";
import { type Day, daysBetween, earlierDay, laterDay } from "@/lib/util/days";
import { getCalendar, getSpan } from "../calendar";
import { DIMENSIONS, type Dimension, everything, type Filter } from "../filter";
import type { FilteredTable } from "../scope";
import { getChangedDays, getRevision } from "./changed-days";

/** All that a filter can ask of a row. */
export type DayKeys = Record<Dimension | "directory", string> & { day: Day };

const { project, directory, agent, client, source } = runs;
const RUN_KEYS = { project, directory, agent, client, source };

/** The columns of `DayKeys`, for `runs` or a table joined to it. */
export function dayKeys<Table extends Pick<FilteredTable, "at" | "model">>(
  db: Db,
  filter: Filter,
  table: Table,
): typeof RUN_KEYS & { day: SQL<Day>; model: Table["model"] } {
  return { day: getCalendar(db, filter).day(table.at), model: table.model, ...RUN_KEYS };
}

interface DayCache<Row> {
  revision: number;
  days: Map<Day, readonly Row[]>;
}

/**
 * A roll-up by day, held in memory since a day depends on the reader's zone. `read` is asked for whole days,
 * unfiltered, and again only once a run of that day has changed: so its rows serve every filter, and outlast an import.
 */
export function cachedByDay<Row extends DayKeys, Details extends string[] = []>(
  read: (db: Db, days: Filter, ...details: Details) => Row[],
): (db: Db, filter: Filter, ...details: Details) => Readonly<Row>[] {
  const memories = perConnection(() => new Map<string, DayCache<Row>>());
  return (db, filter, ...details) => {
    const { zone } = filter;
    // Taken before any row is read, so that a commit in between is seen the next time.
    const revision = getRevision(db);
    const cached = getOrCreate(memories(db), [zone, ...details].join(), () => ({ revision, days: new Map() }));
    if (cached.revision !== revision)
      for (const day of getChangedDays(db, cached.revision, zone)) cached.days.delete(day);
    cached.revision = revision;

    const days = daysWithData(db, filter);
    for (const missing of stretchesOf(days, (day) => !cached.days.has(day))) {
      const fresh = read(db, { ...everything(zone), ...missing }, ...details);
      const found = groupBy(fresh.map(withSharedNames), (row) => row.day);
      for (const day of daysBetween(missing.from, missing.to)) cached.days.set(day, found.get(day) ?? NO_ROWS);
    }
    const rows: Row[] = [];
    const matches = matcherOf(filter);
    for (const day of days) for (const row of cached.days.get(day) ?? NO_ROWS) if (matches(row)) rows.push(row);
    return rows;
  };
}

const NO_ROWS = [] as const;

const sharedNames = new Map<string, string>();

/** SQLite gives each row its own copy of every name. One copy takes less room, and compares at once. */
function withSharedNames<Row extends Record<string, unknown>>(row: Row): Row {
  for (const key in row) {
    const value = row[key];
    if (typeof value === "string") row[key] = getOrCreate(sharedNames, value, () => value) as typeof value;
  }
  return row;
}

function daysWithData(db: Db, { from, to, zone }: Filter): Day[] {
  const span = getSpan(db, everything(zone));
  return span ? daysBetween(laterDay(from ?? span.first, span.first), earlierDay(to ?? span.last, span.last)) : [];
}

function stretchesOf(days: Day[], isWanted: (day: Day) => boolean): { from: Day; to: Day }[] {
  const stretches: { from: Day; to: Day }[] = [];
  for (const [index, day] of days.entries()) {
    if (!isWanted(day)) continue;
    const last = stretches.at(-1);
    if (last && last.to === days[index - 1]) last.to = day;
    else stretches.push({ from: day, to: day });
  }
  return stretches;
}

/** As `rowsWithin` does in SQL. */
function matcherOf(filter: Filter): (row: DayKeys) => boolean {
  const asked = DIMENSIONS.filter((dimension) => filter[dimension].length > 0);
  const matches = (row: DayKeys, dimension: Dimension): boolean =>
    filter[dimension].includes(row[dimension]) || (dimension === "project" && filter.project.includes(row.directory));
  return (row) => asked.every((dimension) => matches(row, dimension));
}
