import { count, desc, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "@/lib/query/filter";
import { type AgentType, launchesWithin } from "./scope";

/** Some figures over the launches of each type, the most launched first. */
export function getByType<Figures>(
  db: Db,
  filter: Filter,
  figures: { [Name in keyof Figures]: SQL<Figures[Name]> },
): (Figures & AgentType)[] {
  return db
    .select({ agent: runs.agent, phase: runs.phase, ...(figures as Record<string, SQL>) })
    .from(runs)
    .crossJoin(launches)
    .where(launchesWithin(filter))
    .groupBy(runs.agent, runs.phase)
    .orderBy(desc(count()), runs.agent, runs.phase)
    .all() as (Figures & AgentType)[];
}
