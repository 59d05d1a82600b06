import { and, eq, gt, inArray } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { prefixParts } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { PREFIX_PARTS, type PrefixPart } from "@/lib/analysis/context/prefix-parts";
import { latestPrefix, type Regrowth, RUNS_PER_LEVEL, regrowthOf } from "@/lib/analysis/context/regrowth";
import { compareText, groupBy, median, sumBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import type { Day } from "@/lib/time/days";
import { getCalendar } from "../calendar";
import { allRows } from "../rows";
import { runsStartedWithin } from "../scope";

/** In tokens. Null where the transcript does not give the part; `rest` is what those that it gives leave. */
export type PrefixMakeUp = Record<PrefixPart, number | null> & { rest: number };

/** The fixed prefix of one agent in one project. */
export interface PrefixHistory {
  project: string;
  agent: string;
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
  prefix: number;
  /** Null where the transcript names no part. */
  partsOf: number | null;
}

/** Most runs first. Forks and housekeeping start from another run's prefix, so they are left out. */
export function getPrefixes(db: Db, filter: Filter): PrefixHistory[] {
  const { at, project, agent, prefix } = runs;
  const { system, tools, instructions, skill, mcp, agents } = prefixParts;
  const parts = { partsOf: prefixParts.runId, system, tools, instructions, skill, mcp, agents };
  const rows = allRows(
    db
      .select({ at, week: getCalendar(db, filter).week(at), project, agent, prefix, ...parts })
      .from(runs)
      .leftJoin(prefixParts, eq(prefixParts.runId, runs.id))
      .where(and(runsStartedWithin(filter), inArray(runs.role, ["main", "launch"]), gt(prefix, 0)))
      .orderBy(at, runs.session),
  );
  return Array.from(groupBy(rows, (run) => `${run.project}\n${run.agent}`).values(), historyOf).sort(
    (a, b) => b.runs - a.runs || compareText(a.project, b.project) || compareText(a.agent, b.agent),
  );
}

function historyOf(own: PrefixedRun[]): PrefixHistory {
  const { project, agent } = own[0] as PrefixedRun;
  const medianOf = (some: PrefixedRun[]): number => median(some.map((run) => run.prefix)) ?? 0;
  const weeks = groupBy(own, (run) => run.week);
  return {
    project,
    agent,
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
