import { quotas } from "@/db/schema/limits";
import { modelNear, type Rollup } from "@/lib/archive/derive/rollup";

export const quotasRollup: Rollup<typeof quotas> = {
  table: quotas,
  rowsOf: (run) =>
    run.quotas.map(({ at, step, limit, windowMinutes, usedPercent, resetsAt }) => ({
      runId: run.id,
      at,
      model: modelNear(run, step),
      name: limit,
      windowMinutes,
      usedPercent,
      resetsAt,
    })),
};
