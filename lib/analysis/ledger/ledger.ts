import type { Step } from "../steps";
import { apportionGrowth, apportionOpening, type Enter, measureCharsPerToken } from "./apportion";
import { chargeLifetimes, type Entry } from "./entries";
import { type LedgerStep, ledgerStep } from "./step";

/** Charges every input token of a run to what put it in the context. */
export interface Ledger {
  charsPerToken: number;
  prefix: number;
  /** In the order in which they entered. */
  entries: Entry[];
  steps: LedgerStep[];
}

/** `originPrefix` is given for a fork, or a run that starts mid-conversation: what its first prompt holds beyond that was inherited. */
export function ledgerOf(steps: readonly Step[], originPrefix: number | null): Ledger {
  const ledger: Ledger = { charsPerToken: measureCharsPerToken(steps), prefix: 0, entries: [], steps: [] };
  const enter: Enter = (kind, tokens, block) =>
    ledger.entries.push({ kind, block, step: ledger.steps.length, tokens, raw: 0, weighted: 0, cost: 0 });
  let size = 0;
  let prefix = 0;
  for (const [index, step] of steps.entries()) {
    const previous = steps[index - 1];
    // A call without counts says nothing of the context.
    const context = step.call.context || size;
    const carriedPrefix = Math.min(prefix, context);
    const present = step.afterCompaction ? carriedPrefix : Math.min(size, context);
    const surviving = size > prefix ? (present - carriedPrefix) / (size - prefix) : 0;
    prefix = carriedPrefix;

    if (size === 0 || !previous) {
      if (context > 0) ledger.prefix = prefix = open(context, step, originPrefix, ledger.charsPerToken, enter);
    } else if (step.afterCompaction) {
      const summary = step.inputs.findLast((block) => block.kind === "summary") ?? null;
      enter("summary", apportionOpening(context - present, step, ledger.charsPerToken, enter), summary);
    } else {
      apportionGrowth(context - present, previous, step, ledger.charsPerToken, enter);
    }

    ledger.steps.push(ledgerStep(step, context, present, surviving, carriedPrefix));
    size = context;
  }
  chargeLifetimes(ledger.entries, ledger.steps);
  return ledger;
}

/** Apportions a run's first prompt, and returns its prefix. */
function open(context: number, step: Step, originPrefix: number | null, charsPerToken: number, enter: Enter): number {
  let rest = apportionOpening(context, step, charsPerToken, enter);
  const summary = step.inputs.findLast((block) => block.kind === "summary");
  if (summary && originPrefix === null) {
    const tokens = Math.min(rest, summary.chars / charsPerToken);
    enter("summary", tokens, summary);
    rest -= tokens;
  }
  const prefix = Math.min(rest, originPrefix ?? rest);
  enter("prefix", prefix, null);
  if (rest > prefix) enter("inherited", rest - prefix, null);
  return prefix;
}
