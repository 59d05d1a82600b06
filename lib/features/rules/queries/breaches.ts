import { and, eq, gt, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { callSizes, reads } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import type { Charge } from "@/lib/analysis/ledger/kinds";
import { tokensOverCeiling } from "@/lib/analysis/rules/context";
import { type FileRead, type ReadRule, readJudge } from "@/lib/analysis/rules/reads";
import { forEachCallSize } from "@/lib/features/context";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { among, rowsWithin } from "@/lib/query/scope";
import type { Rules } from "@/lib/settings/schema";
import type { Day } from "@/lib/util/days";
import type { Breach } from "../breach";

/** What broke today's rules, whether or not they were set at the time. The SQL only narrows; lib/analysis/rules decides. */
export function getBreaches(db: Db, filter: Filter, rules: Rules): Breach[] {
  return [readBreaches, briefBreaches, contextBreaches].flatMap((find) => find(db, filter, rules));
}

type LocationColumns = Pick<typeof runs, "session" | "project" | "agent" | "unpricedCalls"> & {
  week: SQL<Day>;
  at: SQL<number>;
  runId: typeof runs.id;
};

function locationColumns(db: Db, filter: Filter, at: SQLiteColumn): LocationColumns {
  const { id: runId, session, project, agent, unpricedCalls } = runs;
  return {
    week: getCalendar(db, filter).week(at),
    at: sql<number>`${at}`,
    runId,
    session,
    project,
    agent,
    unpricedCalls,
  };
}

/** Each costs what it was charged for as long as it stayed in its context. */
function readBreaches(db: Db, filter: Filter, rules: Rules): Breach[] {
  if (rules.maxReadLines === null && rules.neverReadWhole.length === 0) return [];
  const judge = readJudge(rules);
  const { target: path, whole, linesFromTop, fileLines: size, raw, weighted, cost } = reads;
  const ruleOf = (read: Omit<FileRead, "fileLines"> & { size: number | null }): ReadRule | null =>
    judge({ path: read.path, whole: read.whole, linesFromTop: read.linesFromTop, fileLines: read.size ?? 0 });
  const candidates = and(rowsWithin(reads, filter), or(eq(whole, true), sql`${linesFromTop} >= ${size}`));

  // Most reads repeat a few asks and break no rule, so only the files of those that do are fetched in full.
  const asks = db
    .selectDistinct({ path, whole, linesFromTop, size })
    .from(runs)
    .crossJoin(reads)
    .where(candidates)
    .all();
  const paths = asks.filter(ruleOf).map((ask) => ask.path);
  return db
    .select({ ...locationColumns(db, filter, reads.at), path, whole, linesFromTop, size, raw, weighted, cost })
    .from(runs)
    .crossJoin(reads)
    .where(and(candidates, among(path, paths)))
    .all()
    .flatMap((read) => {
      const rule = ruleOf(read);
      return rule ? [{ ...read, rule, subject: read.path }] : [];
    });
}

/** Each costs its whole run. `bounded` was decided at import, by the function that the hook calls. */
function briefBreaches(db: Db, filter: Filter, rules: Rules): Breach[] {
  if (!rules.boundedBriefs) return [];
  const charge = { raw: runs.sizeRaw, weighted: runs.sizeWeighted, cost: runs.sizeCost };
  return db
    .select({ ...locationColumns(db, filter, launches.at), subject: runs.description, ...charge })
    .from(runs)
    .crossJoin(launches)
    .where(and(rowsWithin(launches, filter), eq(launches.bounded, false)))
    .all()
    .map((launch) => ({ ...launch, rule: "bounded_briefs", size: null }));
}

/** Each costs, of every call, the share that its prompt had above the ceiling. */
function contextBreaches(db: Db, filter: Filter, rules: Rules): Breach[] {
  if (rules.contextCeiling === null) return [];
  const location = locationColumns(db, filter, callSizes.at);
  // Joined by SQLite, since a row costs more to hand over than its calls do to add up.
  const calls = sql`unhex(group_concat(hex(${callSizes.calls}), ''))`.mapWith(callSizes.calls);
  return db
    .select({ ...location, at: sql<number>`min(${callSizes.at})`, subject: runs.description, calls })
    .from(runs)
    .crossJoin(callSizes)
    .where(and(gt(runs.peakContext, rules.contextCeiling), rowsWithin(callSizes, filter)))
    .groupBy(runs.id, location.week)
    .all()
    .map(({ calls, ...row }) => ({ ...row, rule: "context_ceiling" as const, ...overCeiling(calls, rules) }))
    .filter(({ size }) => size > 0);
}

function overCeiling(calls: Float32Array, rules: Rules): Charge & { size: number } {
  const over = { size: 0, raw: 0, weighted: 0, cost: 0 };
  forEachCallSize(calls, ({ context, raw, weighted, cost }) => {
    const excess = tokensOverCeiling(context, rules);
    if (excess === 0) return;
    over.size = Math.max(over.size, context);
    over.raw += (raw * excess) / context;
    over.weighted += (weighted * excess) / context;
    over.cost += (cost * excess) / context;
  });
  return over;
}
