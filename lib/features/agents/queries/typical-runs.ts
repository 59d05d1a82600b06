import { count, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import type { Unit } from "@/lib/facts/usage";
import { type Filter, widenTo } from "@/lib/query/filter";
import { getByType } from "./by-type";
import { type AgentType, knownSize } from "./scope";

export interface TypicalRun extends AgentType {
  launches: number;
  p25: number | null;
  median: number | null;
  p75: number | null;
  /** Null where no run's duration is known. */
  medianDurationMs: number | null;
}

/** What one run of each type is like, the most launched first. */
export function getTypicalRuns(db: Db, filter: Filter, unit: Unit): TypicalRun[] {
  const percentile = (rank: number): SQL<number | null> => sql`percentile(${knownSize(unit)}, ${rank})`;
  return getByType(db, filter, {
    launches: count(),
    p25: percentile(25),
    median: percentile(50),
    p75: percentile(75),
    medianDurationMs: sql<number | null>`median(nullif(${runs.durationMs}, 0))`,
  });
}

/** A run is compared with all of its type on those days, whichever agents and models the reader is looking at. */
export function baselineOf(filter: Filter): Filter {
  return widenTo("session", filter);
}
