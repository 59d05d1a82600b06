import { and, count, desc, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import { amountIn, sumUsage, type Unit, type Usage } from "@/lib/facts/usage";
import { cachedByDay } from "@/lib/query/cache/by-day";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { amountColumn, total, usageTotals } from "@/lib/query/sums";
import { groupBy, sumBy } from "@/lib/util/collections";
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

const getDayLaunched = cachedByDay((db, days, unit: Unit, by: Grouping) => {
  const day = getCalendar(db, days).day(spend.at);
  return db
    .select({ day, ...keyColumns(by), amount: total(amountColumn(spend, unit)) })
    .from(runs)
    .crossJoin(spend)
    .where(and(rowsWithin(spend, days), inArray(runs.role, ["launch", "fork"])))
    .groupBy(day, ...groupColumns(by))
    .all();
});

/** From the calls within the filter's days, since a long run's whole size could exceed what those days spent. */
function getShares(db: Db, filter: Filter, unit: Unit, by: Grouping): (group: GroupKeys) => number | null {
  const all = amountIn(unit, sumUsage(getDaySpend(db, { ...filter, agent: [] })));
  const launched = groupBy(getDayLaunched(db, filter, unit, by), groupKey);
  return (group) => (all > 0 ? sumBy(launched.get(groupKey(group)) ?? [], ({ amount }) => amount) / all : null);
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
