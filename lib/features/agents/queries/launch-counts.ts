import { and, count, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import { events } from "@/db/schema/spend";
import { type Filter, widenTo } from "@/lib/query/filter";
import { oneOf, rowsWithin } from "@/lib/query/scope";
import { launchesWithin } from "./scope";

export function hasLaunches(db: Db, filter: Filter): boolean {
  return db.select({ id: runs.id }).from(runs).crossJoin(launches).where(launchesWithin(filter)).get() !== undefined;
}

/** Launches whose transcript was not found. Nothing says which model they ran on, so no model leaves them out. */
export function countMissingLaunches(db: Db, filter: Filter): number {
  const ofParents = rowsWithin(events, widenTo("session", filter));
  const row = db
    .select({ launches: count() })
    .from(events)
    .crossJoin(runs)
    .where(and(eq(events.kind, "missing_launch"), oneOf(events.detail, filter.agent), ofParents))
    .get();
  return row?.launches ?? 0;
}
