import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { traces } from "@/db/schema/traces";
import type { TracedRun } from "@/lib/analysis/replay/rules";
import { unpackTrace } from "@/lib/analysis/replay/trace-codec";
import type { Filter } from "@/lib/filter";
import { runsOverlapping } from "../scope";

/** Whole runs, including their calls outside the filter. Each is unpacked only when it is reached. */
export function* getTracedRuns(db: Db, filter: Filter): Iterable<TracedRun> {
  const rows = db
    .select({ agent: runs.agent, model: runs.model, names: traces.names, numbers: traces.numbers })
    .from(runs)
    .crossJoin(traces)
    .where(and(runsOverlapping(filter), eq(traces.runId, runs.id)))
    .all();
  for (const row of rows) yield { agent: row.agent, model: row.model, trace: unpackTrace(row) };
}
