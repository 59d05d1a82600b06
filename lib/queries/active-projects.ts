import { and, eq, gt, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { projects, runs } from "@/db/schema/sessions";
import { spend, touches } from "@/db/schema/spend";
import { getOrCreate } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import type { Day } from "@/lib/time/days";
import { getCalendar } from "./calendar";
import { rowsWithin } from "./scope";

/** Each day's projects with a call, and the repositories beside them in which their tools worked. */
export function getActiveProjects(db: Db, filter: Filter): Map<Day, Set<string>> {
  const calendar = getCalendar(db, filter);
  const own = db
    .selectDistinct({ day: calendar.day(spend.at), project: runs.project })
    .from(runs)
    .crossJoin(spend)
    .where(and(rowsWithin(spend, filter), gt(spend.calls, 0)));
  const touched = db
    .selectDistinct({
      day: calendar.day(touches.at),
      project: sql<string>`coalesce(${projects.name}, ${touches.directory})`,
    })
    .from(runs)
    .crossJoin(touches)
    .leftJoin(projects, eq(projects.directory, touches.directory))
    .where(rowsWithin(touches, filter));

  const active = new Map<Day, Set<string>>();
  for (const { day, project } of [...own.all(), ...touched.all()])
    getOrCreate(active, day, () => new Set()).add(project);
  return active;
}
