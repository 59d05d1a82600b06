import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { callSizes } from "@/db/schema/context";
import { runs, sessions, turns } from "@/db/schema/sessions";
import { forEachCallSize } from "@/lib/analysis/context/call-sizes";
import type { Day } from "@/lib/time/days";
import type { Unit } from "@/lib/usage/usage";
import { getCalendar } from "../calendar";
import { requestsWithin } from "../largest-requests";
import { between, rowsWithin, runsStartedWithin } from "../scope";
import { amountColumn, RUN_SIZE, total } from "../sums";
import { sizedRuns } from "../weekly-medians";
import { inSessions, type Side } from "./side";

export const METRICS = ["launch", "request", "session", "prefix", "context"] as const;
export type Metric = (typeof METRICS)[number];

/** Sizes, all above zero, that share a day, a session and an agent. */
export interface Observed {
  day: Day;
  session: string;
  agent: string;
  values: number[];
}

type Sampler = (db: Db, side: Side, unit: Unit) => Observed[];

function placeOf(db: Db, side: Side, at: SQLiteColumn) {
  return { day: getCalendar(db, side).day(at), session: runs.session, agent: runs.agent };
}

function listed(rows: (Omit<Observed, "values"> & { value: number })[]): Observed[] {
  return rows
    .filter(({ value }) => value > 0)
    .map(({ day, session, agent, value }) => ({ day, session, agent, values: [value] }));
}

function ofRuns(db: Db, side: Side, value: SQLiteColumn, kept: SQL | undefined): Observed[] {
  const columns = { ...placeOf(db, side, runs.at), value: sql<number>`${value}` };
  return listed(
    db
      .select(columns)
      .from(runs)
      .where(and(kept, inSessions(side)))
      .all(),
  );
}

const SAMPLERS: Record<Metric, Sampler> = {
  launch: (db, side, unit) => ofRuns(db, side, RUN_SIZE[unit], and(sizedRuns(side, unit), eq(runs.role, "launch"))),

  // Forks and housekeeping start from another run's prefix.
  prefix: (db, side) =>
    ofRuns(db, side, runs.prefix, and(runsStartedWithin(side), inArray(runs.role, ["main", "launch"]))),

  request(db, side, unit) {
    // Picked sessions are often one scripted task, run many times.
    const isTyped = side.sessions ? undefined : eq(turns.origin, "human");
    const isSized = unit === "cost" ? eq(turns.unpricedCalls, 0) : undefined;
    const rows = db
      .select({ ...placeOf(db, side, turns.at), value: amountColumn(turns, unit) })
      .from(runs)
      .crossJoin(turns)
      .where(and(requestsWithin(db, side), inSessions(side), isTyped, isSized));
    return listed(rows.all());
  },

  // A session falls, whole, on the day that it started.
  session(db, side, unit) {
    const { startedAt } = sessions;
    const rows = db
      .select({ ...placeOf(db, side, startedAt), value: total(amountColumn(runs, unit)) })
      .from(runs)
      .crossJoin(sessions)
      .where(
        and(
          runsStartedWithin({ ...side, to: null }),
          inSessions(side),
          eq(sessions.id, runs.session),
          between(startedAt, startedAt, side),
        ),
      )
      .groupBy(runs.session)
      .having(unit === "cost" ? eq(total(runs.unpricedCalls), 0) : undefined);
    return listed(rows.all());
  },

  context(db, side) {
    const slots = db
      .select({ ...placeOf(db, side, callSizes.at), calls: callSizes.calls })
      .from(runs)
      .crossJoin(callSizes)
      .where(and(rowsWithin(callSizes, side), inSessions(side)));
    return slots.all().map(({ day, session, agent, calls }) => {
      const values: number[] = [];
      forEachCallSize(calls, ({ context }) => values.push(context));
      return { day, session, agent, values };
    });
  },
};

/** In cost, whatever holds an unpriced call is left out: as $0 it would pull a median down. */
export function getSample(db: Db, side: Side, metric: Metric, unit: Unit): Observed[] {
  return SAMPLERS[metric](db, side, unit);
}

/** A prefix and a context are lengths, whatever the unit. */
export function measureOf(metric: Metric, unit: Unit): Unit | "tokens" {
  return metric === "prefix" || metric === "context" ? "tokens" : unit;
}
