import { count as countRows, lt, max, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { type Day, weekOf } from "@/lib/time/days";
import { dayAt, startOfDay } from "@/lib/time/zones";

/** The Monday that starts the latest `count` weeks in which a run ended. Null if there are fewer. */
export function getStartOfLatestWeeks(db: Db, zone: string, count: number): Day | null {
  const latestEnd = db
    .select({ at: max(runs.toAt) })
    .from(runs)
    .where(lt(runs.toAt, sql.placeholder("before")))
    .prepare();
  let week: Day | null = null;
  for (let found = 0; found < count; found++) {
    const at: number | null | undefined = latestEnd.get({
      before: week ? startOfDay(week, zone) : Number.MAX_SAFE_INTEGER,
    })?.at;
    if (!at) return null;
    week = weekOf(dayAt(at, zone));
  }
  return week;
}

/** Read from an index alone. It changes when older transcripts arrive. */
export function countRunsEndedBefore(db: Db, at: number): number {
  return db.select({ runs: countRows() }).from(runs).where(lt(runs.toAt, at)).get()?.runs ?? 0;
}
