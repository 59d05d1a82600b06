import { traces } from "@/db/schema/traces";
import { traceOf } from "@/lib/analysis/replay/trace";
import { packTrace } from "@/lib/analysis/replay/trace-codec";
import { sumBy } from "@/lib/collections";
import type { Rollup } from "../rollup";

export const tracesRollup: Rollup<typeof traces> = {
  table: traces,
  rowsOf(run) {
    const trace = traceOf(run);
    const first = trace.calls[0];
    if (!first) return [];
    const restarts = trace.calls.slice(1).filter((call) => call.afterCompaction && call.context > trace.prefix);
    const summaries = sumBy(restarts, (call) => call.context - trace.prefix);
    const summaryTokens = restarts.length > 0 ? Math.round(summaries / restarts.length) : null;
    return [{ runId: run.id, at: first.at, summaryTokens, ...packTrace(trace) }];
  },
};
