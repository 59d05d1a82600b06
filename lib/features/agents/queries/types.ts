import { and, count, desc, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import type { Unit, Usage } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { oneOf, rowsWithin } from "@/lib/query/scope";
import { amountColumn, total, usageTotals } from "@/lib/query/sums";
import { sumBy } from "@/lib/util/collections";
import { knownSize, launchesWithin } from "./scope";

const KEYS = { agent: runs.agent, phase: runs.phase, model: runs.model, effort: runs.effort };

export const GROUP_KEYS = {
  type: ["agent", "phase"],
  model: ["model"],
  effort: ["effort"],
  all: ["agent", "phase", "model", "effort"],
} satisfies Record<string, (keyof typeof KEYS)[]>;

export type Grouping = keyof typeof GROUP_KEYS;
export const GROUPINGS = Object.keys(GROUP_KEYS) as Grouping[];

/** The keys that the grouping leaves out are null. */
type GroupKeys = Record<keyof typeof KEYS, string | null>;

export interface AgentGroup extends GroupKeys, Usage {
  launches: number;
  median: number | null;
  p90: number | null;
  medianDurationMs: number;
  medianCalls: number;
  medianReportTokens: number | null;
  toolCalls: number;
  toolErrors: number;
  /** Of all that was spent on the filter's days, main conversations included. */
  share: number | null;
}

/** Launches by type, model or effort, those that spent most first. */
export function getAgentGroups(db: Db, filter: Filter, unit: Unit, by: Grouping): AgentGroup[] {
  const size = knownSize(unit);
  const shareOf = getShares(db, filter, unit, by);
  return db
    .select({
      ...keyColumns(by),
      launches: count(),
      median: sql<number | null>`median(${size})`,
      p90: sql<number | null>`percentile(${size}, 90)`,
      medianDurationMs: sql<number>`median(${runs.durationMs})`,
      medianCalls: sql<number>`median(${runs.calls})`,
      medianReportTokens: sql<number | null>`median(${launches.reportTokens})`,
      toolCalls: total(runs.toolCalls),
      toolErrors: total(runs.toolErrors),
      ...usageTotals(runs),
    })
    .from(runs)
    .crossJoin(launches)
    .where(launchesWithin(filter))
    .groupBy(...groupColumns(by))
    .orderBy(desc(total(amountColumn(runs, unit))), ...groupColumns(by))
    .all()
    .map((group) => ({ ...group, share: unit === "cost" && group.median === null ? null : shareOf(group) }));
}

/** From the calls within the filter's days, since a long run's whole size could exceed what those days spent. */
function getShares(db: Db, filter: Filter, unit: Unit, by: Grouping): (group: GroupKeys) => number | null {
  const amount = total(amountColumn(spend, unit));
  const isLaunched = and(inArray(runs.role, ["launch", "fork"]), oneOf(runs.agent, filter.agent));
  const rows = db
    .select({
      ...keyColumns(by),
      all: amount,
      launched: sql<number>`${amount} FILTER (WHERE ${isLaunched})`,
    })
    .from(runs)
    .crossJoin(spend)
    .where(rowsWithin(spend, { ...filter, agent: [] }))
    .groupBy(...groupColumns(by))
    .all();
  const all = sumBy(rows, (row) => row.all);
  const launched = new Map(rows.map((row) => [groupKey(row), row.launched]));
  return (group) => (all > 0 ? (launched.get(groupKey(group)) ?? 0) / all : null);
}

export function groupKey({ agent, phase, model, effort }: GroupKeys): string {
  return JSON.stringify([agent, phase, model, effort]);
}

function groupColumns(by: Grouping): SQL<string | null>[] {
  return GROUP_KEYS[by].map((key) => sql`${KEYS[key]}`);
}

function keyColumns(by: Grouping): Record<keyof GroupKeys, SQL<string | null>> {
  const none = sql<null>`NULL`;
  const chosen = Object.fromEntries(GROUP_KEYS[by].map((key) => [key, sql`${KEYS[key]}`]));
  return { agent: none, phase: none, model: none, effort: none, ...chosen };
}
