import { chargeForPrompt, rawOf, WEIGHTS, weightedOf } from "@/lib/facts/usage";
import type { BilledCall, Run } from "../session-types";
import { CONTEXT_KINDS, LEDGER_KINDS, type LedgerKind, post, type Sheet } from "./kinds";
import type { LedgerStep } from "./step";

const INDEX = Object.fromEntries(LEDGER_KINDS.map((kind, index) => [kind, index])) as Record<LedgerKind, number>;

/** Posts each call's charges, by kind, to the sheet that the caller keeps for it. They add up to the call's usage. */
export function postCharges(run: Run, sheetOf: (call: BilledCall) => Sheet): void {
  const { entries, steps } = run.ledger;
  const live = new Float64Array(CONTEXT_KINDS.length);
  let next = 0;
  run.steps.forEach((step, index) => {
    const { surviving, carriedPrefix, passes, weighted, cost } = steps[index] as LedgerStep;
    const sheet = sheetOf(step);
    for (let kind = 0; kind < live.length; kind++) {
      const tokens = kind === INDEX.prefix ? carriedPrefix : (live[kind] ?? 0) * surviving;
      live[kind] = tokens;
      if (tokens > 0) post(sheet, kind, 0, tokens * passes, tokens * weighted.carried, tokens * cost.carried);
    }
    for (let entry = entries[next]; entry?.step === index; entry = entries[++next]) {
      const { tokens } = entry;
      const kind = INDEX[entry.kind];
      live[kind] = (live[kind] ?? 0) + tokens;
      post(sheet, kind, tokens, tokens * passes, tokens * weighted.entering, tokens * cost.entering);
    }
    const { call, rates } = step;
    const outputCost = rates ? Math.max(0, step.cost - chargeForPrompt(call, rates)) : 0;
    post(sheet, INDEX.cache_miss, 0, 0, weighted.surcharge, cost.surcharge);
    post(sheet, INDEX.output, call.output, call.output, call.output * WEIGHTS.output, outputCost);
  });
  for (const side of run.sideCalls) {
    post(sheetOf(side), INDEX.side_call, rawOf(side.call), rawOf(side.call), weightedOf(side.call), side.cost);
  }
}
