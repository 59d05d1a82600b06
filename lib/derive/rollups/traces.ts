import { traces } from "@/db/schema/traces";
import { traceOf } from "@/lib/analysis/replay/trace";
import { packTrace } from "@/lib/analysis/replay/trace-codec";
import { storedOffers } from "../listings";
import type { Rollup } from "../rollup";

export const tracesRollup: Rollup<typeof traces> = {
  table: traces,
  rowsOf(run) {
    const trace = traceOf(run, storedOffers(run).listings);
    const first = trace.calls[0];
    return first ? [{ runId: run.id, at: first.at, ...packTrace(trace) }] : [];
  },
};
