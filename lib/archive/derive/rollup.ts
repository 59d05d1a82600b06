import type { InferInsertModel } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import type { Run, Session } from "@/lib/analysis/session-types";
import { stepNear } from "@/lib/analysis/timeline";
import type { Call } from "@/lib/facts/types";
import { CALL_DIMENSIONS, type CallDimension, NONE } from "@/lib/query/filter";
import { getOrCreate } from "@/lib/util/collections";
import { slotOf } from "@/lib/util/zones";

type RunTable = SQLiteTable & { runId: SQLiteColumn };

/** A derived table and the rows that one run gives it. A row's `at` is a real time, never 0. */
export interface Rollup<Table extends RunTable = RunTable> {
  table: Table;
  rowsOf(run: Run, session: Session): Iterable<InferInsertModel<Table>>;
  /** What `rowsOf` takes from the session's other runs. Rows are made again only when this or their own run changes. */
  dependsOn?(run: Run, session: Session): unknown;
  /** Rows that those of many runs refer to, stored once. */
  shared?: { table: SQLiteTable; rowsOf(run: Run): Iterable<object>; deleteUnused(db: Db): void };
}

/** For `dependsOn`: any change to these runs. */
export function revisionsOf(runs: readonly Run[]): unknown {
  return runs.map(({ id, revision, role, turn }) => [id, revision, role, turn]);
}

/** The `filteredColumns` of a row. */
export type RowKeys = { runId: number; at: number } & Record<CallDimension, string>;

/** What a filter calls a call's model or branch. */
export function nameOf(run: Run, call: Call | undefined, dimension: CallDimension): string {
  return dimension === "branch" ? (call?.branch ?? run.branch ?? NONE) : (call?.[dimension] ?? "unknown");
}

/** Those of a row that a filter keeps along with a call. Spread them last: Node 20 is very slow to add to a copy. */
export function keysOf(run: Run, at: number, call: Call | undefined): RowKeys {
  return { runId: run.id, at, model: nameOf(run, call, "model"), branch: nameOf(run, call, "branch") };
}

/** A fact that is no call is filtered with the call beside it. */
export function keysNear(run: Run, at: number, step: number): RowKeys {
  return keysOf(run, at, stepNear(run, step)?.call);
}

/** One row for each slot, call's names and `variant`. Calls come in order, so the last row is usually the next. */
export function slotRows<Row>(
  run: Run,
  create: (keys: RowKeys, variant: string) => Row,
): {
  rows: Map<string, Row>;
  rowFor: (at: number, call: Call | undefined, variant?: string) => Row;
} {
  const rows = new Map<string, Row>();
  let last: { keys: RowKeys; variant: string; row: Row } | undefined;
  const rowFor = (at: number, call: Call | undefined, variant = ""): Row => {
    const slot = slotOf(at);
    if (last?.keys.at !== slot || last.variant !== variant || !hasNamesOf(last.keys, run, call)) {
      const keys = keysOf(run, slot, call);
      const row = getOrCreate(rows, [...Object.values(keys), variant].join("\n"), () => create(keys, variant));
      last = { keys, variant, row };
    }
    return last.row;
  };
  return { rows, rowFor };
}

function hasNamesOf(keys: RowKeys, run: Run, call: Call | undefined): boolean {
  return CALL_DIMENSIONS.every((dimension) => keys[dimension] === nameOf(run, call, dimension));
}
