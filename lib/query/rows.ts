import type { Statement } from "better-sqlite3";
import type { DriverValueDecoder, Query } from "drizzle-orm";

type Decoder = DriverValueDecoder<unknown, unknown>;

interface Select<Row> {
  _: { selectedFields: object };
  all(): Row[];
  prepare(): { getQuery(): Query };
}

/**
 * `query.all()`, for a long list with no nested selection. Drizzle's own mapping would take as long as the query, and
 * to fetch all rows at once leaves the allocator with memory that it never gives back.
 */
export function allRows<Row>(query: Select<Row>): Row[] {
  const fields = query._.selectedFields as Record<string, Decoder | { decoder: Decoder }>;
  const names = Object.keys(fields);
  // A column decodes its own values, and an expression has a decoder.
  const decoders = Object.values(fields).map((field) => ("decoder" in field ? field.decoder : field));
  const blank = Object.fromEntries(names.map((name) => [name, null]));
  // Drizzle cannot iterate on SQLite, but its statement can.
  const prepared = query.prepare() as { getQuery(): Query; stmt: Statement<unknown[], unknown[]> };
  return Array.from(prepared.stmt.raw().iterate(prepared.getQuery().params), (values) => {
    const row: Record<string, unknown> = { ...blank };
    for (let index = 0; index < names.length; index++) {
      const value = values[index];
      if (value !== null) row[names[index] as string] = (decoders[index] as Decoder).mapFromDriverValue(value);
    }
    return row as Row;
  });
}
