import { addToBill, emptyBill } from "@/lib/analysis/ledger/charges";
import { type ContextItem, hookOf } from "@/lib/analysis/ledger/context-items";
import { chargeUntil, contextEnd } from "@/lib/analysis/ledger/lifetime";
import type { Run } from "@/lib/analysis/session-types";

/**
 * What hooks add as a context starts, such as at `SessionStart`. The ledger leaves it inside the prefix or the
 * summary, where it has no entry of its own, so it is sized by its length.
 */
export function openingHookText(run: Run): ContextItem[] {
  const items: ContextItem[] = [];
  run.steps.forEach(({ call, inputs, afterCompaction }, step) => {
    if (step > 0 && !afterCompaction) return;
    for (const block of inputs.slice(inputs.findLastIndex(({ kind }) => kind === "summary") + 1)) {
      const subject = hookOf(block);
      if (subject === null) continue;
      const tokens = Math.min(block.chars / run.ledger.charsPerToken, call.context);
      const { raw, weighted, cost } = addToBill(emptyBill(), chargeUntil(run, step, contextEnd(run, step)), tokens);
      items.push({ kind: "hook", tool: null, subject, block, step, tokens, raw, weighted, cost });
    }
  });
  return items;
}
