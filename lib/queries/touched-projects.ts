import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { projects, runs } from "@/db/schema/sessions";
import { touches } from "@/db/schema/spend";
import type { Filter } from "@/lib/filter";
import type { Day } from "@/lib/time/days";
import { dayKeys, keptByDay } from "./kept/by-day";
import { remembered } from "./remembered";
import { rowsWithin } from "./scope";
import { listOf } from "./sums";

const getTouches = keptByDay((db, days) => {
  const keys = dayKeys(db, days, touches);
  return db
    .select({ ...keys, touched: listOf<string>(sql`DISTINCT ${touches.directory}`) })
    .from(runs)
    .crossJoin(touches)
    .where(rowsWithin(touches, days))
    .groupBy(...Object.values(keys))
    .all();
});

const getNames = remembered(
  (db) => new Map(db.select().from(projects).values() as [directory: string, name: string][]),
);

/** Each day's repositories, beside the sessions' own, in which tools worked. One may come several times. */
export function getTouchedProjects(db: Db, filter: Filter): { day: Day; project: string }[] {
  const names = getNames(db);
  const found: { day: Day; project: string }[] = [];
  for (const { day, touched } of getTouches(db, filter)) {
    for (const directory of touched) found.push({ day, project: names.get(directory) ?? directory });
  }
  return found;
}
