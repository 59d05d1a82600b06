import { and, eq, gt, or, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { callSizes, reads } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { forEachCallSize } from "@/lib/analysis/context/call-sizes";
import { getOrCreate } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import type { Breach } from "@/lib/rules/breach";
import { tokensOverCeiling } from "@/lib/rules/context";
import { readJudge } from "@/lib/rules/reads";
import type { Rules } from "@/lib/settings/schema";
import { getCalendar } from "../calendar";
import { rowsWithin } from "../scope";

/** What broke today's rules, whether or not they were set at the time. The SQL only narrows; lib/rules decides. */
export function getBreaches(db: Db, filter: Filter, rules: Rules): Breach[] {
  return [readBreaches, briefBreaches, contextBreaches].flatMap((find) => find(db, filter, rules));
}

function placeColumns(db: Db, filter: Filter, at: SQLiteColumn) {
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
  const { target: path, whole, linesFromTop, fileLines, raw, weighted, cost } = reads;
  const candidates = and(rowsWithin(reads, filter), or(eq(whole, true), sql`${linesFromTop} >= ${fileLines}`));
  return db
    .select({ ...placeColumns(db, filter, reads.at), path, whole, linesFromTop, size: fileLines, raw, weighted, cost })
    .from(runs)
    .crossJoin(reads)
    .where(candidates)
    .all()
    .flatMap((read) => {
      const rule = judge({ ...read, fileLines: read.size ?? 0 });
      return rule ? [{ ...read, rule, subject: read.path }] : [];
    });
}

/** Each costs its whole run. `bounded` was decided at import, by the function that the hook calls. */
function briefBreaches(db: Db, filter: Filter, rules: Rules): Breach[] {
  if (!rules.boundedBriefs) return [];
  const charge = { raw: runs.sizeRaw, weighted: runs.sizeWeighted, cost: runs.sizeCost };
  return db
    .select({ ...placeColumns(db, filter, launches.at), subject: runs.description, ...charge })
    .from(runs)
    .crossJoin(launches)
    .where(and(rowsWithin(launches, filter), eq(launches.bounded, false)))
    .all()
    .map((launch) => ({ ...launch, rule: "bounded_briefs", size: null }));
}

/** Each costs, of every call, the share that its prompt had above the ceiling. */
function contextBreaches(db: Db, filter: Filter, rules: Rules): Breach[] {
  if (rules.contextCeiling === null) return [];
  const slots = db
    .select({ ...placeColumns(db, filter, callSizes.at), subject: runs.description, calls: callSizes.calls })
    .from(runs)
    .crossJoin(callSizes)
    .where(and(gt(runs.peakContext, rules.contextCeiling), rowsWithin(callSizes, filter)))
    .all();
  const breaches = new Map<string, Breach>();
  for (const { calls, ...place } of slots) {
    const create = (): Breach => ({ ...place, rule: "context_ceiling", size: 0, raw: 0, weighted: 0, cost: 0 });
    const key = `${place.runId} ${place.week}`;
    forEachCallSize(calls, (call) => {
      const excess = tokensOverCeiling(call.context, rules);
      if (excess === 0) return;
      const breach = getOrCreate(breaches, key, create);
      breach.size = Math.max(breach.size ?? 0, call.context);
      for (const unit of ["raw", "weighted", "cost"] as const) breach[unit] += (call[unit] * excess) / call.context;
    });
  }
  return [...breaches.values()];
}
