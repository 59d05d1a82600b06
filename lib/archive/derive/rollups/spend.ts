import { spend } from "@/db/schema/spend";
import { isLaunch } from "@/lib/analysis/session-types";
import { addCallTo, callsOf, stepNear } from "@/lib/analysis/timeline";
import { turnNumbered } from "@/lib/analysis/turns";
import { sumSpend } from "@/lib/query/spend";
import { type Rollup, slotRows } from "../rollup";

export const spendRollup: Rollup<typeof spend> = {
  table: spend,
  rowsOf(run, session) {
    const { rows, rowFor } = slotRows(run, (keys, turn) => ({
      turn: Number(turn),
      scripted: turnNumbered(session.turns, Number(turn))?.scripted ?? false,
      lastCallAt: 0,
      ...sumSpend([]),
      ...keys,
    }));
    const rowNear = (at: number, step: number) =>
      rowFor(at, stepNear(run, step)?.call, String(stepNear(run, step)?.turn ?? 0));

    for (const billed of callsOf(run)) {
      const { call, rates } = billed;
      const row = rowFor(call.at, call, String(billed.turn));
      addCallTo(row, billed);
      row.lastCallAt = Math.max(row.lastCallAt, call.at);
      if (!rates) continue;
      row.inputCost += call.input * rates.input;
      row.write5mCost += (call.cacheWrite - call.cacheWrite1h) * rates.write5m;
      row.write1hCost += call.cacheWrite1h * rates.write1h;
      row.readCost += call.cacheRead * rates.read;
    }
    for (const { origin, at, step } of run.requests) {
      if (origin === "human") rowNear(at, step).requests++;
      if (origin === "scripted") rowNear(at, step).scriptedRequests++;
    }
    if (isLaunch(run)) rowNear(run.at, 0).launches++;
    for (const { at, step } of run.compactions) rowNear(at, Math.max(0, step - 1)).compactions++;
    for (const { at, step } of run.hookBlocks) rowNear(at, step).hookBlocks++;
    return rows.values();
  },
};
