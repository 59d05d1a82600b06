import { count, max } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "@/lib/query/filter";
import type { Day } from "@/lib/util/days";
import { dayAt } from "@/lib/util/zones";
import { launchesWithin } from "./scope";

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
