import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { projects, runs } from "@/db/schema/sessions";
import { touches } from "@/db/schema/spend";
import type { Day } from "@/lib/util/days";
import { folderKey } from "@/lib/util/folders";
import { cachedByDay } from "./cache/by-day";
import { cachedUntilChanged } from "./cache/until-changed";
import { getCalendar } from "./calendar";
import type { Filter } from "./filter";
import { rowsWithin } from "./scope";
import { listOf } from "./sums";

const getDirectories = cachedByDay((db, days) => {
  const day = getCalendar(db, days).day(touches.at);
  return db
    .select({ day, touched: listOf<string>(sql`DISTINCT ${touches.directory}`) })
    .from(runs)
    .crossJoin(touches)
    .where(rowsWithin(touches, days))
    .groupBy(day)
    .all();
});

const getNames = cachedUntilChanged((db) => {
  const known = db.select().from(projects).all();
  return new Map(known.map(({ directory, name }) => [folderKey(directory), name]));
});

/** The repositories, beside the sessions' own, in which tools worked. */
export function getTouches(db: Db, filter: Filter): { day: Day; touched: string[] }[] {
  const names = getNames(db);
  const nameOf = (directory: string): string => names.get(folderKey(directory)) ?? folderKey(directory);
  return getDirectories(db, filter).map(({ day, touched }) => ({ day, touched: touched.map(nameOf) }));
}
