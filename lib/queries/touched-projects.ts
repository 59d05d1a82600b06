import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { projects, runs } from "@/db/schema/sessions";
import { touches } from "@/db/schema/spend";
import type { Filter } from "@/lib/filter";
import type { Day } from "@/lib/time/days";
import { getCalendar } from "./calendar";
import { rowsWithin } from "./scope";

/** Each day's repositories, beside the sessions' own, in which tools worked. */
export function getTouchedProjects(db: Db, filter: Filter): { day: Day; project: string }[] {
  return db
    .selectDistinct({
      day: getCalendar(db, filter).day(touches.at),
      project: sql<string>`coalesce(${projects.name}, ${touches.directory})`,
    })
    .from(runs)
    .crossJoin(touches)
    .leftJoin(projects, eq(projects.directory, touches.directory))
    .where(rowsWithin(touches, filter))
    .all();
}
