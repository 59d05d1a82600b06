import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "@/lib/query/filter";
import { launchesWithin } from "./scope";

export function hasLaunches(db: Db, filter: Filter): boolean {
  return db.select({ id: runs.id }).from(runs).crossJoin(launches).where(launchesWithin(filter)).get() !== undefined;
}
