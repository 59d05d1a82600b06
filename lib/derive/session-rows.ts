import type { sessions } from "@/db/schema/sessions";
import type { Session } from "@/lib/analysis/session-types";
import type { Pricer } from "@/lib/prices/pricer";
import { type ListingRow, listingRows } from "./listings";
import { ROLLUPS } from "./rollups";
import { type RunRow, runRow } from "./run-row";

/** All that is derived from one session. */
export interface SessionRows {
  session: typeof sessions.$inferSelect;
  runs: RunRow[];
  /** In the order of `ROLLUPS`. */
  rollups: Record<string, unknown>[][];
  listings: ListingRow[];
}

/** Null for a session in which nothing happened. One that is all copies has no runs, only their count. */
export function sessionRows(session: Session, price: Pricer): SessionRows | null {
  const rollups = ROLLUPS.map((): Record<string, unknown>[] => []);
  const runs = session.runs.map((run) => {
    const at = run.at || (session.runs[1]?.at ?? 0);
    const span = { fromAt: at, toAt: at };
    for (const [index, rollup] of ROLLUPS.entries()) {
      for (const row of rollup.rowsOf(run, session, price) as Iterable<{ at: number }>) {
        rollups[index]?.push(row);
        span.fromAt = Math.min(span.fromAt, row.at);
        span.toAt = Math.max(span.toAt, row.at);
      }
    }
    return { ...runRow(run, session, span), at };
  });
  const isEmpty = rollups.every((rows) => rows.length === 0);
  if (isEmpty && session.copiesDropped === 0) return null;

  const { id, title, copiesDropped, missingAgents, meter } = session;
  const startedAt = runs.reduce(
    (first, { at }) => Math.min(first, at),
    session.turns[0]?.at ?? Number.MAX_SAFE_INTEGER,
  );
  const metered = { meteredCost: meter?.cost ?? null, meteredRaw: meter?.rawTokens ?? null };
  return {
    session: { id, title, startedAt, copiesDropped, missingAgents, ...metered },
    runs: isEmpty ? [] : runs,
    rollups,
    listings: isEmpty ? [] : listingRows(session),
  };
}
