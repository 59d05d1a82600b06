import { and, desc, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import type { Unit } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { type AgentType, knownSize, launchesWithin } from "./scope";

export interface LaunchSize extends AgentType {
  id: number;
  session: string;
  description: string | null;
  size: number;
}

/** Up to `perType` launches of each type, evenly spaced by rank from its largest. */
export function getLaunchSizes(db: Db, filter: Filter, unit: Unit, perType: number): LaunchSize[] {
  const size = knownSize(unit);
  const type = sql`PARTITION BY ${runs.agent}, ${runs.phase}`;
  const rank = sql`row_number() OVER (${type} ORDER BY ${desc(size)})`;
  const ranked = db
    .select({
      id: runs.id,
      tile: sql<number>`(${rank} - 1) * ${sql.raw(String(perType))} / count(*) OVER (${type})`.as("tile"),
    })
    .from(runs)
    .crossJoin(launches)
    .where(and(launchesWithin(filter), isNotNull(size)))
    .as("ranked");
  return db
    .select({
      id: runs.id,
      session: runs.session,
      agent: runs.agent,
      phase: runs.phase,
      description: runs.description,
      // SQLite takes the other columns from the row that holds the maximum.
      size: sql<number>`max(${size})`,
    })
    .from(ranked)
    .innerJoin(runs, sql`${runs.id} = ${ranked.id}`)
    .groupBy(runs.agent, runs.phase, sql`${ranked.tile}`)
    .all();
}
