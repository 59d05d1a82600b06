import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { traces } from "@/db/schema/traces";
import type { Filter } from "@/lib/query/filter";
import { among, runsOverlapping } from "@/lib/query/scope";
import { unpackTrace } from "../replay/packed-trace";
import type { TracedRun } from "../replay/rules";

/** Whole runs, including their calls outside the filter. Each is unpacked only when it is reached. */
export function* getTracedRuns(db: Db, filter: Filter, only?: Iterable<number>): Iterable<TracedRun> {
  const { id, client, agent, model } = runs;
  const ofRun = db
    .select()
    .from(traces)
    .where(eq(traces.runId, sql.placeholder("id")))
    .prepare();
  const inView = db
    .select({ id, client, agent, model })
    .from(runs)
    .where(and(only && among(id, only), runsOverlapping(filter)))
    .orderBy(id);
  for (const run of inView.all()) {
    const row = ofRun.get(run);
    if (row) yield { ...run, trace: unpackTrace(row.packed) };
  }
}
