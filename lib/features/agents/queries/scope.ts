import { and, eq, type SQL, sql } from "drizzle-orm";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import type { Unit } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { runsStartedWithin } from "@/lib/query/scope";
import { RUN_SIZE } from "@/lib/query/sums";

/** A workflow's agents share one name, so their phase is part of their type. */
export interface AgentType {
  agent: string;
  phase: string | null;
}

export function typeKey({ agent, phase }: AgentType): string {
  return JSON.stringify([agent, phase]);
}

/** For `.from(runs).crossJoin(launches)`: the launches that started under the filter, each with all that it spent. */
export function launchesWithin(filter: Filter): SQL | undefined {
  return and(runsStartedWithin(filter), eq(launches.runId, runs.id));
}

/** Null for the cost of a run with an unpriced call, which medians then leave out. */
export function knownSize(unit: Unit): SQL<number | null> {
  return unit === "cost" ? sql`iif(${runs.unpricedCalls} = 0, ${runs.sizeCost}, NULL)` : sql`${RUN_SIZE[unit]}`;
}

export function countWhere(condition: SQL): SQL<number> {
  return sql`count(*) FILTER (WHERE ${condition})`;
}
