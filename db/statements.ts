import { Column, getTableColumns, type InferInsertModel, is, type Query, type SQL, sql } from "drizzle-orm";
import type { SQLiteInsertValue, SQLiteTable } from "drizzle-orm/sqlite-core";
import { memoize } from "@/lib/util/collections";
import type { Db } from "./connection";

/** Prepares statements once per connection: building them costs Drizzle far more than running them. */
export function perConnection<Prepared>(prepare: (db: Db) => Prepared): (db: Db) => Prepared {
  return memoize(prepare);
}

const PLAIN_TYPES = new Set(["number", "string"]);

/** Inserts whole rows by position, several times faster than by named placeholders. Each insert returns its row id. */
export function prepareInsert<Table extends SQLiteTable>(
  db: Db,
  table: Table,
  { ifAbsent = false } = {},
): (row: InferInsertModel<Table>) => number {
  const columns = Object.entries(getTableColumns(table));
  const placeholders = Object.fromEntries(columns.map(([key]) => [key, sql.placeholder(key)]));
  const query = db.insert(table).values(placeholders as SQLiteInsertValue<Table>);
  const statement = db.$client.prepare((ifAbsent ? query.onConflictDoNothing() : query).toSQL().sql);
  const readers = columns.map(([key, column]) => ({ key, encoder: PLAIN_TYPES.has(column.dataType) ? null : column }));
  return (row) => {
    const values = readers.map(({ key, encoder }) => {
      const value = (row as Record<string, unknown>)[key] ?? null;
      return value !== null && encoder ? encoder.mapToDriverValue(value) : value;
    });
    // Spread, since the addon reads arguments much faster than the items of an array.
    return Number(statement.run(...values).lastInsertRowid);
  };
}

/**
 * The rows of a query that selects `fields`, one by one, where Drizzle gives them only all at once. Until the last is
 * read, the connection can read but not write. An expression's value is SQLite's own, whatever its `mapWith` says.
 */
export function* eachRow<Row>(
  db: Db,
  fields: Record<string, Column | SQL>,
  query: { toSQL(): Query; all(): Row[] },
): Generator<Row> {
  const { sql: text, params } = query.toSQL();
  const readers = Object.entries(fields).map(([key, field], index) => ({
    key,
    index,
    decoder: is(field, Column) && !PLAIN_TYPES.has(field.dataType) ? field : null,
  }));
  const blank = Object.fromEntries(readers.map(({ key }) => [key, null]));
  for (const values of db.$client.prepare<unknown[], unknown[]>(text).raw().iterate(params)) {
    const row: Record<string, unknown> = { ...blank };
    for (const { key, index, decoder } of readers) {
      const value = values[index];
      row[key] = value !== null && decoder ? decoder.mapFromDriverValue(value) : value;
    }
    yield row as Row;
  }
}
