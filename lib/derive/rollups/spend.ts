import { spend } from "@/db/schema/spend";
import { isLaunch } from "@/lib/analysis/fan-outs/fan-outs";
import { addCallTo, callsOf, stepNear } from "@/lib/analysis/timeline";
import { turnNumbered } from "@/lib/analysis/turns";
import { sumSpend } from "@/lib/queries/spend";
import { modelNear, type Rollup, slotRows } from "../rollup";

export const spendRollup: Rollup<typeof spend> = {
  table: spend,
  rowsOf(run, session) {
    const { rows, rowFor } = slotRows((at, model, variant) => ({
      runId: run.id,
      at,
      model,
      scripted: variant === "scripted",
      ...sumSpend([]),
    }));
    const variantOf = (turn = 0): string => (turnNumbered(session.turns, turn)?.scripted ? "scripted" : "");
    const rowNear = (at: number, step: number) =>
      rowFor(at, modelNear(run, step), variantOf(stepNear(run, step)?.turn));

    for (const billed of callsOf(run)) {
      const { call, rates } = billed;
      const row = rowFor(call.at, call.model, variantOf(billed.turn));
      addCallTo(row, billed);
      if (!rates) continue;
      row.inputCost += call.input * rates.input;
      row.write5mCost += (call.cacheWrite - call.cacheWrite1h) * rates.write5m;
      row.write1hCost += call.cacheWrite1h * rates.write1h;
      row.readCost += call.cacheRead * rates.read;
    }
    for (const { origin, at, step } of run.requests) {
      if (origin === "human") rowFor(at, modelNear(run, step)).requests++;
      if (origin === "scripted") rowFor(at, modelNear(run, step), "scripted").scriptedRequests++;
    }
    if (isLaunch(run)) rowNear(run.at, 0).launches++;
    for (const { at, step } of run.compactions) rowNear(at, step).compactions++;
    for (const { at, step } of run.hookBlocks) rowNear(at, step).hookBlocks++;
    return rows.values();
  },
};
