import { and, count, eq, max } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import { events } from "@/db/schema/spend";
import { type Filter, widenTo } from "@/lib/query/filter";
import { oneOf, rowsWithin } from "@/lib/query/scope";
import type { Day } from "@/lib/util/days";
import { dayAt } from "@/lib/util/zones";
import { launchesWithin } from "./scope";

export function hasLaunches(db: Db, filter: Filter): boolean {
  return db.select({ id: runs.id }).from(runs).crossJoin(launches).where(launchesWithin(filter)).get() !== undefined;
}

/** How many launches a filter keeps, and the day of the latest. Null where there is none. */
export function getLatestLaunch(db: Db, filter: Filter): { day: Day; launches: number } | null {
  const row = db
    .select({ at: max(runs.at), launches: count() })
    .from(runs)
    .crossJoin(launches)
    .where(launchesWithin(filter))
    .get();
  return row?.at ? { day: dayAt(row.at, filter.zone), launches: row.launches } : null;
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
