import { and, count, eq, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import type { Unit } from "@/lib/facts/usage";
import { sizedRuns } from "@/lib/features/tokens";
import type { Filter } from "@/lib/query/filter";
import { RUN_SIZE, total } from "@/lib/query/sums";

export interface SizesByBrief {
  agent: string;
  bounded: boolean | null;
  runs: number;
  median: number;
  total: number;
  medianDurationMs: number;
}

/** For each agent type, its launches with a bounded brief and those without. */
export function getSizesByBrief(db: Db, filter: Filter, unit: Unit): SizesByBrief[] {
  return db
    .select({
      agent: runs.agent,
      bounded: launches.bounded,
      runs: count(),
      median: sql<number>`median(${RUN_SIZE[unit]})`,
      total: total(RUN_SIZE[unit]),
      medianDurationMs: sql<number>`median(${runs.durationMs})`,
    })
    .from(runs)
    .crossJoin(launches)
    .where(
      and(sizedRuns(filter, unit), eq(launches.runId, runs.id), eq(runs.role, "launch"), isNotNull(launches.bounded)),
    )
    .groupBy(runs.agent, launches.bounded)
    .all();
}
