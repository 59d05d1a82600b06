import { quotas } from "@/db/schema/limits";
import { keysNear, type Rollup } from "@/lib/archive/derive/rollup";

export const quotasRollup: Rollup<typeof quotas> = {
  table: quotas,
  rowsOf: (run) =>
    run.quotas.map(({ at, step, limit, windowMinutes, usedPercent, resetsAt }) => ({
      name: limit,
      windowMinutes,
      usedPercent,
      resetsAt,
      ...keysNear(run, at, step),
    })),
};
