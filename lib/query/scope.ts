import { and, eq, gte, inArray, lt, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { runs } from "@/db/schema/sessions";
import { addDays } from "@/lib/util/days";
import { startOfDay } from "@/lib/util/zones";
import type { Filter } from "./filter";

/** A derived table with `filteredColumns`. */
export interface FilteredTable {
  runId: SQLiteColumn;
  at: SQLiteColumn;
  model: SQLiteColumn;
}

/** The filter's first instant, and the one after its last. */
export function boundsOf({ from, to, zone }: Filter): { start: number | null; end: number | null } {
  return { start: from ? startOfDay(from, zone) : null, end: to ? startOfDay(addDays(to, 1), zone) : null };
}

export function oneOf(column: SQLiteColumn, values: string[]): SQL | undefined {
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

/** Runs that have anything within the filter's days, whatever their model. */
export function runsOverlapping(filter: Filter): SQL | undefined {
  return and(
    between(runs.fromAt, runs.toAt, filter),
    or(oneOf(runs.project, filter.project), oneOf(runs.directory, filter.project)),
    oneOf(runs.agent, filter.agent),
    oneOf(runs.client, filter.client),
    oneOf(runs.source, filter.source),
  );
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
    oneOf(table.model, filter.model),
  );
}

/** For medians: a run falls, whole, on the day of its first call, and under the model of most of its calls. */
export function runsStartedWithin(filter: Filter): SQL | undefined {
  return and(
    runsOverlapping(filter),
    between(runs.at, runs.at, filter),
    oneOf(runs.model, filter.model),
    sql`${runs.calls} > 0`,
  );
}
