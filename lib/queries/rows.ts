import type { DriverValueDecoder } from "drizzle-orm";

type Decoder = DriverValueDecoder<unknown, unknown>;

interface Select<Row> {
  _: { selectedFields: object };
  all(): Row[];
  values(): unknown[][];
}

/** `query.all()`, for a long list with no nested selection. Drizzle's own mapping would take as long as the query. */
export function allRows<Row>(query: Select<Row>): Row[] {
  const fields = query._.selectedFields as Record<string, Decoder | { decoder: Decoder }>;
  const names = Object.keys(fields);
  // A column decodes its own values, and an expression has a decoder.
  const decoders = Object.values(fields).map((field) => ("decoder" in field ? field.decoder : field));
  const blank = Object.fromEntries(names.map((name) => [name, null]));
  return query.values().map((values) => {
    const row: Record<string, unknown> = { ...blank };
    for (let index = 0; index < names.length; index++) {
      const value = values[index];
      if (value !== null) row[names[index] as string] = (decoders[index] as Decoder).mapFromDriverValue(value);
    }
    return row as Row;
  });
}
