import { and, eq, gt, inArray, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { callSizes } from "@/db/schema/context";
import { runs, sessions, turns } from "@/db/schema/sessions";
import { MAIN_AGENT } from "@/lib/analysis/session-types";
import type { Metric } from "@/lib/facts/metrics";
import type { Unit } from "@/lib/facts/usage";
import { getPullRequestSizes } from "@/lib/features/branches";
import { forEachCallSize } from "@/lib/features/context";
import { sizedRuns } from "@/lib/features/tokens";
import { getCalendar } from "@/lib/query/calendar";
import { requestScope } from "@/lib/query/request-scope";
import { between, rowsWithin, runsStartedWithin } from "@/lib/query/scope";
import { amountColumn, RUN_SIZE, total } from "@/lib/query/sums";
import { type ComparedSet, inSessions } from "./compared-set";

/** Some sizes of one agent type, all above zero. */
export interface Observed {
  /** What is resampled whole: their day or, among picked sessions, their session. */
  cluster: string;
  agent: string;
  /** Of runs only. */
  client?: string;
  values: number[];
}

type Sampler = (db: Db, set: ComparedSet, unit: Unit) => Observed[];

function keysOf(db: Db, set: ComparedSet, at: SQLiteColumn): { cluster: SQL<string>; agent: typeof runs.agent } {
  return { cluster: set.sessions ? sql<string>`${runs.session}` : getCalendar(db, set).day(at), agent: runs.agent };
}

/** A few long rows are read far faster than many short ones. */
function listOf(size: SQLiteColumn | SQL): SQL<number[]> {
  return sql`json_group_array(${size}) FILTER (WHERE ${size} > 0)`.mapWith(JSON.parse);
}

function ofRuns(db: Db, set: ComparedSet, size: SQLiteColumn, where: SQL | undefined): Observed[] {
  const keys = keysOf(db, set, runs.at);
  return db
    .select({ ...keys, client: runs.client, values: listOf(size) })
    .from(runs)
    .where(and(where, inSessions(set)))
    .groupBy(keys.cluster, keys.agent, runs.client)
    .all();
}

const SAMPLERS: Record<Metric, Sampler> = {
  launch: (db, set, unit) => ofRuns(db, set, RUN_SIZE[unit], and(sizedRuns(set, unit), eq(runs.role, "launch"))),

  // Forks and housekeeping start from another run's prefix, and a run known only from telemetry tells none.
  prefix: (db, set) =>
    ofRuns(
      db,
      set,
      runs.prefix,
      and(runsStartedWithin(set), inArray(runs.role, ["main", "launch"]), gt(runs.prefix, 0)),
    ),

  request(db, set, unit) {
    // Picked sessions are often one scripted task, run many times.
    const isTyped = set.sessions ? undefined : eq(turns.origin, "human");
    const { parts, on, where, used } = requestScope(db, set, { toItsEnd: true });
    const isSized = unit === "cost" ? eq(used.unpricedCalls, 0) : undefined;
    const keys = keysOf(db, set, turns.at);
    return db
      .select({ ...keys, values: listOf(amountColumn(used, unit)) })
      .from(runs)
      .crossJoin(turns)
      .leftJoin(parts, on)
      .where(and(where, inSessions(set), isTyped, isSized))
      .groupBy(keys.cluster)
      .all();
  },

  // A session falls, whole, on the day that it started.
  session(db, set, unit) {
    const { id, startedAt } = sessions;
    const started = and(eq(id, runs.session), between(startedAt, startedAt, set));
    return db
      .select({ ...keysOf(db, set, startedAt), size: total(amountColumn(runs, unit)) })
      .from(runs)
      .crossJoin(sessions)
      .where(and(runsStartedWithin({ ...set, to: null }), inSessions(set), started))
      .groupBy(runs.session)
      .having(unit === "cost" ? eq(total(runs.unpricedCalls), 0) : undefined)
      .all()
      .map(({ size, ...keys }) => ({ ...keys, values: size > 0 ? [size] : [] }));
  },

  context(db, set) {
    const keys = keysOf(db, set, callSizes.at);
    return db
      .select({ ...keys, calls: sql`unhex(group_concat(hex(${callSizes.calls}), ''))`.mapWith(callSizes.calls) })
      .from(runs)
      .crossJoin(callSizes)
      .where(and(rowsWithin(callSizes, set), inSessions(set)))
      .groupBy(keys.cluster, keys.agent)
      .all()
      .map(({ calls, ...keys }) => {
        const values: number[] = [];
        forEachCallSize(calls, ({ context }) => values.push(context));
        return { ...keys, values };
      });
  },

  "pull-request"(db, set, unit) {
    const picked = set.sessions && new Set(set.sessions);
    return getPullRequestSizes(db, set, unit)
      .filter(({ session }) => picked?.has(session) ?? true)
      .map(({ day, session, size }) => ({ cluster: picked ? session : day, agent: MAIN_AGENT, values: [size] }));
  },
};

/** In cost, whatever holds an unpriced call is left out: as $0 it would pull a median down. */
export function getSample(db: Db, set: ComparedSet, metric: Metric, unit: Unit): Observed[] {
  return SAMPLERS[metric](db, set, unit).filter(({ values }) => values.length > 0);
}

/** A prefix and a context are lengths, whatever the unit. */
export function measureOf(metric: Metric, unit: Unit): Unit | "tokens" {
  return metric === "prefix" || metric === "context" ? "tokens" : unit;
}
