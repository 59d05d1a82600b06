import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { runs, sessions } from "@/db/schema/sessions";
import { listings } from "@/db/schema/setup";
import type { Session } from "@/lib/analysis/session-types";
import type { Pricer } from "@/lib/prices/pricer";
import { listingRows } from "./listings";
import { ROLLUPS } from "./rollups";
import { type RunRow, runRow } from "./run-row";

export interface DerivedRow {
  table: SQLiteTable;
  row: object;
}

/** All that is derived from a session: nothing if nothing happened, and only a count if all of it is copies. */
export function* sessionRows(session: Session, price: Pricer): Generator<DerivedRow> {
  const runRows: RunRow[] = [];
  let isEmpty = true;
  for (const run of session.runs) {
    const at = run.at || (session.runs[1]?.at ?? 0);
    const span = { at, fromAt: at, toAt: at };
    for (const { table, rowsOf } of ROLLUPS) {
      for (const row of rowsOf(run, session, price) as Iterable<{ at: number }>) {
        span.fromAt = Math.min(span.fromAt, row.at);
        span.toAt = Math.max(span.toAt, row.at);
        isEmpty = false;
        yield { table, row };
      }
    }
    runRows.push(runRow(run, session, span));
  }
  if (!isEmpty || session.copiesDropped > 0) yield { table: sessions, row: sessionRow(session, runRows) };
  if (isEmpty) return;
  for (const row of runRows) yield { table: runs, row };
  for (const row of listingRows(session)) yield { table: listings, row };
}

function sessionRow(session: Session, runRows: readonly RunRow[]): typeof sessions.$inferSelect {
  const { id, title, copiesDropped, missingAgents, meter, turns } = session;
  return {
    id,
    title,
    startedAt: runRows.reduce((first, { at }) => Math.min(first, at), turns[0]?.at ?? Number.MAX_SAFE_INTEGER),
    copiesDropped,
    missingAgents,
    meteredCost: meter?.cost ?? null,
    meteredRaw: meter?.rawTokens ?? null,
  };
}
