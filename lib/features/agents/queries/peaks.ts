import { and, eq, gt } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "@/lib/query/filter";
import { callsNamed, runsOverlapping } from "@/lib/query/scope";

/** The largest context of each launch that has calls in the filter's days. Forks stay out. */
export function getLaunchPeaks(db: Db, filter: Filter): { agent: string; peakContext: number }[] {
  return db
    .select({ agent: runs.agent, peakContext: runs.peakContext })
    .from(runs)
    .where(and(runsOverlapping(filter), callsNamed(runs, filter), eq(runs.role, "launch"), gt(runs.calls, 0)))
    .all();
}
