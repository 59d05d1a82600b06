import { cacheMisses, callSizes, compactions, prefixParts } from "@/db/schema/context";
import { ledger } from "@/db/schema/spend";
import { newSheet } from "@/lib/analysis/ledger/kinds";
import { postCharges } from "@/lib/analysis/ledger/sheets";
import { contextWindowOf } from "@/lib/analysis/prices/pricer";
import type { Step } from "@/lib/analysis/session-types";
import { stepNear } from "@/lib/analysis/timeline";
import { keysNear, keysOf, type Rollup, slotRows } from "@/lib/archive/derive/rollup";
import { cacheMissesOf } from "../analysis/cache-misses";
import { packCallSizes } from "../analysis/call-sizes";
import { effectOf } from "../analysis/compactions";
import { prefixPartsOf } from "../analysis/prefix-parts";

export const ledgerRollup: Rollup<typeof ledger> = {
  table: ledger,
  rowsOf(run) {
    const { rows, rowFor } = slotRows(run, (keys) => ({ sheet: newSheet(), ...keys }));
    postCharges(run, ({ call }) => rowFor(call.at, call).sheet);
    return rows.values();
  },
};

export const callSizesRollup: Rollup<typeof callSizes> = {
  table: callSizes,
  rowsOf(run) {
    const { rows, rowFor } = slotRows(run, (keys) => ({ keys, steps: [] as Step[] }));
    for (const step of run.steps) if (step.call.context > 0) rowFor(step.call.at, step.call).steps.push(step);
    return Array.from(rows.values(), ({ keys, steps }) => {
      return { window: contextWindowOf(keys.model), calls: packCallSizes(steps), ...keys };
    });
  },
};

export const cacheMissesRollup: Rollup<typeof cacheMisses> = {
  table: cacheMisses,
  rowsOf: (run) =>
    cacheMissesOf(run).map(({ step: { call, turn }, tokens, ...miss }) => {
      return { turn, tokens: Math.round(tokens), ...miss, ...keysOf(run, call.at, call) };
    }),
};

export const compactionsRollup: Rollup<typeof compactions> = {
  table: compactions,
  rowsOf: (run) =>
    run.compactions.map((compaction) => {
      const { at, step, trigger } = compaction;
      const turn = stepNear(run, step)?.turn ?? 0;
      // The model before it wrote the summary.
      const keys = keysNear(run, at, Math.max(0, step - 1));
      return { turn, trigger, ...effectOf(run, compaction), ...keys };
    }),
};

export const prefixPartsRollup: Rollup<typeof prefixParts> = {
  table: prefixParts,
  rowsOf(run) {
    const call = run.steps[0]?.call;
    const parts = prefixPartsOf(run);
    if (!call || parts.size === 0) return [];
    return [Object.assign(keysOf(run, call.at, call), Object.fromEntries(parts))];
  },
};
