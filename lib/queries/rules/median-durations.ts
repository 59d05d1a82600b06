import { and, eq, gt, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { DAY_MS } from "@/lib/time/days";

/** As far back as the Agents tab looks when it opens. */
const RECENT_MS = 12 * 7 * DAY_MS;

/** How long each type of agent has lately taken, in milliseconds. */
export function getMedianDurations(db: Db): Record<string, number> {
  const rows = db
    .select({ agent: runs.agent, median: sql<number>`median(${runs.durationMs})` })
    .from(runs)
    .where(and(eq(runs.role, "launch"), gt(runs.toAt, sql`(SELECT max(to_at) FROM runs) - ${RECENT_MS}`)))
    .groupBy(runs.agent)
    .all();
  return Object.fromEntries(rows.map(({ agent, median }) => [agent, median]));
}
