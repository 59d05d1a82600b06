import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { traces } from "@/db/schema/traces";
import { perConnection } from "@/db/statements";
import { cachedByDay } from "@/lib/query/cache/by-day";
import { getCalendar } from "@/lib/query/calendar";
import { everything, type Filter, widenTo } from "@/lib/query/filter";
import { between, runsOverlapping } from "@/lib/query/scope";
import { listOf } from "@/lib/query/sums";
import type { Day } from "@/lib/util/days";
import { unpackTrace } from "../replay/packed-trace";
import type { TracedRun } from "../replay/rules";

/** Runs that begin on one day and end on one day. It stays the same object until one of them changes. */
export interface Cohort {
  day: Day;
  lastDay: Day;
  runIds: number[];
}

const getCohortsByDay = cachedByDay((db, days): Cohort[] => {
  const day = getCalendar(db, days).day(runs.fromAt);
  const lastDay = getCalendar(db, everything(days.zone)).day(runs.toAt);
  return db
    .select({ day, lastDay, runIds: listOf<number>(runs.id) })
    .from(runs)
    .where(and(runsOverlapping(days), between(runs.fromAt, runs.fromAt, days)))
    .groupBy(day, lastDay)
    .all();
});

/** Those that have anything within the filter's days. */
export function getCohorts(db: Db, filter: Filter): Cohort[] {
  const begun = getCohortsByDay(db, { ...widenTo("run", filter), from: null });
  return begun.filter(({ lastDay }) => lastDay >= (filter.from ?? lastDay));
}

const traceOfRun = perConnection((db) =>
  db
    .select({ client: runs.client, agent: runs.agent, model: runs.model, packed: traces.packed })
    .from(runs)
    .innerJoin(traces, eq(traces.runId, runs.id))
    .where(eq(runs.id, sql.placeholder("id")))
    .prepare(),
);

/** Each is unpacked only when it is reached. */
export function* getTracedRuns(db: Db, ids: Iterable<number>): Iterable<TracedRun> {
  for (const id of ids) {
    const row = traceOfRun(db).get({ id });
    if (row) yield { client: row.client, agent: row.agent, model: row.model, trace: unpackTrace(row.packed) };
  }
}
