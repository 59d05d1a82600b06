import { getTableName } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { prefixParts } from "@/db/schema/context";
import { runs, sessions, turns } from "@/db/schema/sessions";
import { inventories } from "@/db/schema/setup";
import { addUsage } from "@/lib/usage/usage";
import type { DerivedRow } from "./session-rows";

// A long session is analysed in parts. Most of their rows just add up; these are the ones that must be one.

interface Join<Row> {
  /** One row waits under each key. */
  keyOf(row: Row): string | number;
  /** Null if the later is no sequel of the earlier, which is then complete. */
  join(earlier: Row, later: Row): Row | null;
}

function joining<Table extends SQLiteTable>(
  table: Table,
  how: Join<Table["$inferSelect"]>,
): [SQLiteTable, Join<object>] {
  return [table, how];
}

const JOINS = new Map([
  joining(sessions, {
    keyOf: ({ id }) => id,
    join: (earlier, later) => ({
      ...later,
      startedAt: earlier.startedAt,
      copiesDropped: earlier.copiesDropped + later.copiesDropped,
      missingAgents: earlier.missingAgents + later.missingAgents,
    }),
  }),
  joining(runs, {
    keyOf: ({ id }) => id,
    join: (earlier, later) => {
      const run = addUsage(earlier, later);
      for (const sum of RUN_SUMS) run[sum] += later[sum];
      run.fromAt = Math.min(run.fromAt, later.fromAt);
      run.toAt = Math.max(run.toAt, later.toAt);
      run.peakContext = Math.max(run.peakContext, later.peakContext);
      return run;
    },
  }),
  joining(turns, {
    keyOf: ({ runId }) => runId,
    join: (earlier, later) =>
      earlier.number === later.number
        ? { ...addUsage(earlier, later), launches: earlier.launches + later.launches }
        : null,
  }),
  joining(prefixParts, { keyOf: ({ runId }) => runId, join: (earlier) => earlier }),
  joining(inventories, { keyOf: ({ kind }) => kind, join: (_, later) => later }),
]);

const RUN_SUMS = [
  "durationMs",
  "sizeBillable",
  "sizeRaw",
  "sizeWeighted",
  "sizeCost",
  "toolCalls",
  "toolErrors",
] as const;

export function* joinParts(rows: Iterable<DerivedRow>): Generator<DerivedRow> {
  const waiting = new Map<string, DerivedRow>();
  for (const { table, row } of rows) {
    const how = JOINS.get(table);
    if (!how) {
      yield { table, row };
      continue;
    }
    const key = `${getTableName(table)} ${how.keyOf(row)}`;
    const earlier = waiting.get(key);
    const joined = earlier && how.join(earlier.row, row);
    if (earlier && !joined) yield earlier;
    waiting.set(key, { table, row: joined ?? row });
  }
  yield* waiting.values();
}
