import type { InferInsertModel } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import type { Run, Session } from "@/lib/analysis/session-types";
import { stepNear } from "@/lib/analysis/timeline";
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

export const NO_MODEL = "unknown";

/** Keeps one row for each slot, model and `variant`. Calls come in order, so the last row is usually the next. */
export function slotRows<Row>(create: (at: number, model: string, variant: string) => Row): {
  rows: Map<string, Row>;
  rowFor: (at: number, model: string, variant?: string) => Row;
} {
  const rows = new Map<string, Row>();
  let last: { slot: number; model: string; variant: string; row: Row } | undefined;
  const rowFor = (at: number, model: string, variant = ""): Row => {
    const slot = slotOf(at);
    if (last?.slot !== slot || last.model !== model || last.variant !== variant) {
      const row = getOrCreate(rows, `${slot}\n${model}\n${variant}`, () => create(slot, model, variant));
      last = { slot, model, variant, row };
    }
    return last.row;
  };
  return { rows, rowFor };
}

/** The model under which a fact that is no call is filtered: that of the call beside it. */
export function modelNear(run: Run, step: number): string {
  return stepNear(run, step)?.call.model ?? NO_MODEL;
}
