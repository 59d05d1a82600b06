import { and, count, desc, eq, exists, getTableColumns, inArray, ne, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { runs, turns } from "@/db/schema/sessions";
import { MAIN_AGENT } from "@/lib/analysis/session-types";
import type { Filter } from "@/lib/filter";
import type { Unit } from "@/lib/usage/usage";
import { allRows } from "../rows";
import { among, rowsWithin } from "../scope";
import { EVERY_ROW, type Slice } from "../slice";
import { amountColumn } from "../sums";

export type RequestRow = typeof turns.$inferSelect & { session: string; project: string };

/** A request is kept or left whole. Under an agent filter, it is kept if it launched one of those agents. */
export function requestsWithin(db: Db, filter: Filter): SQL | undefined {
  const launched = alias(runs, "launched");
  const byAgent = and(eq(launched.session, runs.session), inArray(launched.agent, filter.agent));
  const launchedAny = (turn?: SQL): SQL =>
    exists(db.select({ id: launched.id }).from(launched).where(and(byAgent, turn)));
  const anyAgent = filter.agent.length === 0 || filter.agent.includes(MAIN_AGENT);
  return and(
    rowsWithin(turns, { ...filter, agent: [MAIN_AGENT] }),
    ne(turns.origin, "wake"),
    // Asking of the session first spares the turns of most.
    anyAgent ? undefined : and(launchedAny(), launchedAny(eq(launched.turn, turns.number))),
  );
}

/** Typed and scripted requests with all that they caused, largest first. */
export function getLargestRequests(
  db: Db,
  filter: Filter,
  unit: Unit,
  { limit, offset }: Slice = EVERY_ROW,
  runIds?: number[],
): RequestRow[] {
  const query = db
    .select({ ...getTableColumns(turns), session: runs.session, project: runs.project })
    .from(runs)
    .crossJoin(turns)
    .where(and(requestsWithin(db, filter), runIds && among(runs.id, runIds)))
    .orderBy(desc(amountColumn(turns, unit)), desc(amountColumn(turns, "raw")), runs.session, turns.number);
  return allRows(query.limit(limit).offset(offset));
}

export function getRequestCounts(db: Db, filter: Filter): { total: number; scripted: number } {
  const counts = { total: count(), scripted: count(sql`nullif(${turns.origin} = 'scripted', 0)`) };
  return (
    db.select(counts).from(runs).crossJoin(turns).where(requestsWithin(db, filter)).get() ?? { total: 0, scripted: 0 }
  );
}
