import { and, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "./filter";
import { among, runsOverlapping } from "./scope";
import { listOf } from "./sums";

const RUNS_AT_ONCE = 500;

interface PackedSelection<Packed> {
  table: SQLiteTable;
  /** Joins the table to `runs`. */
  where: SQL | undefined;
  packed: SQLiteColumn & { _: { data: Packed } };
  /** Texts and whole numbers, as they are stored. */
  keys: (SQLiteColumn | SQL)[];
}

/**
 * Each row's blob, with its keys. They cross from SQLite joined end to end, a few hundred runs at a time: a buffer for
 * each row takes longer than the query, and leaves the allocator with memory that it never gives back.
 */
export function* packedRows<Packed extends Buffer | Float32Array | Float64Array, Keys extends unknown[]>(
  db: Db,
  filter: Filter,
  { table, where, packed, keys }: PackedSelection<Packed>,
): Generator<[packed: Packed, keys: Keys]> {
  const { ids = [] } =
    db
      .select({ ids: listOf<number>(runs.id) })
      .from(runs)
      .where(runsOverlapping(filter))
      .get() ?? {};
  const columns = {
    joined: sql`CAST(group_concat(${packed}, '') AS BLOB)`.mapWith(
      (bytes) => packed.mapFromDriverValue(bytes) as Packed,
    ),
    sizes: listOf<number>(sql`length(${packed})`),
    keys: listOf<Keys>(sql`json_array(${sql.join(keys, sql`, `)})`),
  };
  for (let first = 0; first < ids.length; first += RUNS_AT_ONCE) {
    const inBatch = among(runs.id, ids.slice(first, first + RUNS_AT_ONCE));
    const batch = db.select(columns).from(runs).crossJoin(table).where(and(inBatch, where)).get();
    if (!batch?.joined) continue;
    let start = 0;
    for (const [index, size] of batch.sizes.entries()) {
      const end = start + size / batch.joined.BYTES_PER_ELEMENT;
      yield [batch.joined.subarray(start, end) as Packed, batch.keys[index] as Keys];
      start = end;
    }
  }
}
