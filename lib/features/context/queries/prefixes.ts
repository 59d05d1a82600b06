import { and, eq, gt, inArray } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { prefixParts } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { runsStartedWithin } from "@/lib/query/scope";
import { compareText, groupBy, median, sumBy } from "@/lib/util/collections";
import type { Day } from "@/lib/util/days";
import { PREFIX_PARTS, type PrefixPart } from "../analysis/prefix-parts";
import { latestPrefix, type Regrowth, RUNS_PER_LEVEL, regrowthOf } from "../analysis/regrowth";

/** In tokens. Null where the transcript does not give the part; `rest` is what those that it gives leave. */
export type PrefixMakeUp = Record<PrefixPart, number | null> & { rest: number };

/** The fixed prefix of one agent in one project, under one client: each client has its own system prompt and tools. */
export interface PrefixHistory {
  project: string;
  agent: string;
  client: string;
  /** Another client ran the same agent in this project. */
  hasNamesake: boolean;
  runs: number;
  /** The medians of its first and of its last few runs. */
  first: number;
  latest: number;
  weeks: Map<Day, { runs: number; median: number }>;
  regrowth: Regrowth | null;
  /** Of the middle one in size, among the last few runs whose transcripts name any part. */
  makeUp: PrefixMakeUp | null;
}

interface PrefixedRun extends Record<PrefixPart, number | null> {
  at: number;
  week: Day;
  project: string;
  agent: string;
  client: string;
  prefix: number;
  /** Null where the transcript names no part. */
  partsOf: number | null;
}

/** Most runs first. It leaves out forks and housekeeping, whose prefix is another run's, and runs that tell none. */
export function getPrefixes(db: Db, filter: Filter): PrefixHistory[] {
  const { at, project, agent, client, prefix } = runs;
  const { system, tools, instructions, skill, mcp, agents } = prefixParts;
  const parts = { partsOf: prefixParts.runId, system, tools, instructions, skill, mcp, agents };
  const rows = db
    .select({ at, week: getCalendar(db, filter).week(at), project, agent, client, prefix, ...parts })
    .from(runs)
    .leftJoin(prefixParts, eq(prefixParts.runId, runs.id))
    .where(and(runsStartedWithin(filter), inArray(runs.role, ["main", "launch"]), gt(prefix, 0)))
    .orderBy(at, runs.session)
    .all();
  const histories = [...groupBy(rows, (run) => `${run.project}\n${run.agent}`).values()].flatMap((ofAgent) => {
    const byClient = groupBy(ofAgent, (run) => run.client);
    return Array.from(byClient.values(), (own) => historyOf(own, byClient.size > 1));
  });
  const nameOf = (history: PrefixHistory): string => `${history.project}\n${history.agent}\n${history.client}`;
  return histories.sort((a, b) => b.runs - a.runs || compareText(nameOf(a), nameOf(b)));
}

function historyOf(own: PrefixedRun[], hasNamesake: boolean): PrefixHistory {
  const { project, agent, client } = own[0] as PrefixedRun;
  const medianOf = (some: PrefixedRun[]): number => median(some.map((run) => run.prefix)) ?? 0;
  const weeks = groupBy(own, (run) => run.week);
  return {
    project,
    agent,
    client,
    hasNamesake,
    runs: own.length,
    first: medianOf(own.slice(0, RUNS_PER_LEVEL)),
    latest: latestPrefix(own),
    weeks: new Map(Array.from(weeks, ([week, some]) => [week, { runs: some.length, median: medianOf(some) }])),
    regrowth: regrowthOf(own),
    makeUp: makeUpOf(own),
  };
}

function makeUpOf(own: PrefixedRun[]): PrefixMakeUp | null {
  const recent = own.filter((run) => run.partsOf !== null).slice(-RUNS_PER_LEVEL);
  const run = recent.sort((a, b) => a.prefix - b.prefix)[Math.floor(recent.length / 2)];
  if (!run) return null;
  const parts = Object.fromEntries(PREFIX_PARTS.map((part) => [part, run[part]])) as Record<PrefixPart, number | null>;
  return { ...parts, rest: Math.max(0, run.prefix - sumBy(PREFIX_PARTS, (part) => run[part] ?? 0)) };
}
