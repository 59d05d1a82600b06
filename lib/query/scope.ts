import { and, eq, gte, inArray, lt, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { jobs } from "@/db/schema/jobs";
import { labels } from "@/db/schema/labels";
import { runs } from "@/db/schema/sessions";
import { addDays } from "@/lib/util/days";
import { tidyName } from "@/lib/util/text";
import { startOfDay } from "@/lib/util/zones";
import { CALL_DIMENSIONS, type CallDimension, CRITERIA, type Criterion, type Filter, widenTo } from "./filter";

/** It holds one name. A list of names needs a condition of its own in `runsNamed`. */
type NameColumn = SQLiteColumn & { _: { data: string } };

/** A derived table with `filteredColumns`. */
type FilteredTable = Record<"runId" | "at", SQLiteColumn> & Record<CallDimension, NameColumn>;

/** The filter's first instant, and the one after its last. */
export function boundsOf({ from, to, zone }: Filter): { start: number | null; end: number | null } {
  return { start: from ? startOfDay(from, zone) : null, end: to ? startOfDay(addDays(to, 1), zone) : null };
}

export function oneOf(column: NameColumn, values: string[]): SQL | undefined {
  return values.length > 0 ? inArray(column, values) : undefined;
}

/** For lists of any length: `inArray` binds each value, and SQLite limits their number. */
export function among(column: SQLiteColumn, values: Iterable<string | number>): SQL {
  return sql`${column} IN (SELECT value FROM json_each(${JSON.stringify([...new Set(values)])}))`;
}

export function between(first: SQLiteColumn, last: SQLiteColumn, filter: Filter): SQL | undefined {
  const { start, end } = boundsOf(filter);
  return and(start === null ? undefined : gte(last, start), end === null ? undefined : lt(first, end));
}

/** A project also answers to its directory, and a job to its keys: no renaming changes those. */
function runsNamed(dimension: Criterion, names: string[]): SQL | undefined {
  if (names.length === 0) return undefined;
  if (dimension === "label") {
    return sql`${runs.session} IN (SELECT ${labels.session} FROM ${labels} WHERE ${oneOf(labels.label, names.map(tidyName))})`;
  }
  return or(
    oneOf(runs[dimension], names),
    dimension === "project" ? oneOf(runs.directory, names) : undefined,
    dimension === "job"
      ? sql`${runs.job} IN (SELECT ${jobs.name} FROM ${jobs} WHERE ${oneOf(jobs.key, names)})`
      : undefined,
  );
}

/** The rows, or the runs, whose calls the filter names. */
export function callsNamed(table: Record<CallDimension, NameColumn>, filter: Filter): SQL | undefined {
  return and(...CALL_DIMENSIONS.map((dimension) => oneOf(table[dimension], filter[dimension])));
}

/** Runs that have anything within the filter's days, whatever their calls. */
export function runsOverlapping(filter: Filter): SQL | undefined {
  const ofRuns = widenTo("run", filter);
  return and(between(runs.fromAt, runs.toAt, filter), ...CRITERIA.map((name) => runsNamed(name, ofRuns[name])));
}

/**
 * For `.from(runs).crossJoin(table)`: the table's rows that the filter keeps.
 * Runs come first because they are few and indexed by time, so the work follows the range and not the archive.
 */
export function rowsWithin(table: FilteredTable, filter: Filter): SQL | undefined {
  return and(
    runsOverlapping(filter),
    eq(table.runId, runs.id),
    between(table.at, table.at, filter),
    callsNamed(table, filter),
  );
}

/** For medians: a run falls, whole, on the day of its first call, and under the model of most of its calls. */
export function runsStartedWithin(filter: Filter): SQL | undefined {
  return and(
    runsOverlapping(filter),
    between(runs.at, runs.at, filter),
    callsNamed(runs, filter),
    sql`${runs.calls} > 0`,
  );
}
