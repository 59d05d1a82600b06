import { getTableColumns, type InferInsertModel, sql } from "drizzle-orm";
import type { SQLiteInsertValue, SQLiteTable } from "drizzle-orm/sqlite-core";
import { memoize } from "@/lib/collections";
import type { Db } from "./connection";

/** Prepares statements once per connection: building them costs Drizzle far more than running them. */
export function perConnection<Prepared>(prepare: (db: Db) => Prepared): (db: Db) => Prepared {
  return memoize(prepare);
}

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
  return (row) => {
    const values = columns.map(([key, column]) => {
      const value = (row as Record<string, unknown>)[key];
      return value === undefined || value === null ? null : column.mapToDriverValue(value);
    });
    return Number(statement.run(values).lastInsertRowid);
  };
}
