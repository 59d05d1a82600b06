import { traces } from "@/db/schema/traces";
import type { Rollup } from "@/lib/archive/derive/rollup";
import { storedOffers } from "@/lib/features/setup";
import { packTrace } from "./replay/packed-trace";
import { traceOf } from "./replay/trace";

export const tracesRollup: Rollup<typeof traces> = {
  table: traces,
  rowsOf(run) {
    const trace = traceOf(run, storedOffers(run).listings);
    const first = trace.calls[0];
    return first ? [{ runId: run.id, at: first.at, packed: packTrace(trace) }] : [];
  },
};
