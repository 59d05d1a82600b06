import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches, repeats } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import type { Unit } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { RUN_TITLE } from "@/lib/query/location";
import { groupBy } from "@/lib/util/collections";
import { type FanOut, summariseFanOut } from "../analysis/summary";
import { knownSize, launchesWithin, typeKey } from "./scope";
import { baselineOf, getTypicalRuns } from "./typical-runs";

/** The fan-outs with an agent under the filter, each whole, the largest first. */
export function getFanOuts(db: Db, filter: Filter, unit: Unit): FanOut[] {
  const ids = db
    .selectDistinct({ id: sql<number>`${launches.fanOut}` })
    .from(runs)
    .crossJoin(launches)
    .where(and(launchesWithin(filter), isNotNull(launches.fanOut)));
  const sessionIds = db.select({ session: runs.session }).from(runs).where(inArray(runs.id, ids));
  const medians = new Map(getTypicalRuns(db, baselineOf(filter), unit).map((type) => [typeKey(type), type.median]));
  const members = db
    .select({
      id: runs.id,
      fanOut: sql<number>`${launches.fanOut}`,
      question: launches.question,
      session: runs.session,
      title: RUN_TITLE,
      project: runs.project,
      agent: runs.agent,
      phase: runs.phase,
      at: runs.at,
      size: knownSize(unit),
      calls: runs.calls,
      billable: runs.sizeBillable,
      cost: knownSize("cost"),
      prefix: runs.prefix,
      prefixCost: launches.prefixCost,
    })
    .from(runs)
    .crossJoin(launches)
    // Going through the sessions lets an index find the members.
    .where(and(inArray(runs.session, sessionIds), eq(launches.runId, runs.id), inArray(launches.fanOut, ids)))
    .orderBy(runs.at, runs.id)
    .all()
    .map((row) => Object.assign(row, { typeMedian: medians.get(typeKey(row)) ?? null }));
  const repeated = groupBy(db.select().from(repeats).where(inArray(repeats.runId, ids)).all(), ({ runId }) => runId);
  return [...groupBy(members, ({ fanOut }) => fanOut)]
    .map(([id, group]) => summariseFanOut(id, group, repeated.get(id) ?? []))
    .sort((a, b) => (b.size ?? -1) - (a.size ?? -1) || a.first.at - b.first.at);
}
