import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { traces } from "@/db/schema/traces";
import type { TracedRun } from "@/lib/analysis/replay/rules";
import { unpackTrace } from "@/lib/analysis/replay/trace-codec";
import type { Filter } from "@/lib/filter";
import { runsOverlapping } from "../scope";

function tracesWithin(filter: Filter): SQL | undefined {
  return and(runsOverlapping(filter), eq(traces.runId, runs.id));
}

/** Whole runs, including their calls outside the filter. Each is unpacked only when it is reached. */
export function* getTracedRuns(db: Db, filter: Filter): Iterable<TracedRun> {
  const rows = db
    .select({ agent: runs.agent, model: runs.model, names: traces.names, numbers: traces.numbers })
    .from(runs)
    .crossJoin(traces)
    .where(tracesWithin(filter))
    .all();
  for (const row of rows) yield { agent: row.agent, model: row.model, trace: unpackTrace(row) };
}

/** What the user's own compactions leave, as a median over the runs that had any. */
export function getSummaryTokens(db: Db, filter: Filter): number | null {
  const row = db
    .select({ tokens: sql<number | null>`round(median(${traces.summaryTokens}))` })
    .from(runs)
    .crossJoin(traces)
    .where(tracesWithin(filter))
    .get();
  return row?.tokens ?? null;
}
