import { hookOf, type Load } from "../context/loads";
import type { Run } from "../session-types";
import { addToBill, emptyBill } from "./charges";
import { chargeUntil, contextEnd } from "./lifetime";

/**
 * What hooks add as a context starts, such as at `SessionStart`. The ledger leaves it inside the prefix or the
 * summary, where it has no entry of its own, so it is sized by its length.
 */
export function openingHookText(run: Run): Load[] {
  const loads: Load[] = [];
  run.steps.forEach(({ call, inputs, afterCompaction }, step) => {
    if (step > 0 && !afterCompaction) return;
    for (const block of inputs.slice(inputs.findLastIndex(({ kind }) => kind === "summary") + 1)) {
      const subject = hookOf(block);
      if (subject === null) continue;
      const tokens = Math.min(block.chars / run.ledger.charsPerToken, call.context);
      const { raw, weighted, cost } = addToBill(emptyBill(), chargeUntil(run, step, contextEnd(run, step)), tokens);
      loads.push({ kind: "hook", tool: null, subject, block, step, tokens, raw, weighted, cost });
    }
  });
  return loads;
}
