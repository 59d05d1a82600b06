import type { Block, Call, Stored } from "@/lib/facts/types";
import { chargeForPrompt, promptOf, type Rates, WEIGHTS } from "@/lib/usage/usage";
import { apportionGrowth, apportionOpening, type Enter, measureCharsPerToken } from "./apportion";
import { type Charge, type ContextKind, noCharge } from "./ledger-kinds";
import type { Step } from "./session-types";

/** Something that entered a context, with all that it was charged until it left. */
export interface Entry extends Charge {
  kind: ContextKind;
  block: Stored<Block> | null;
  /** The first step that was sent it. */
  step: number;
  /** Its size on entry. */
  tokens: number;
}

/** How one call's input is charged, in one measure. */
export interface Split {
  /** For each token that was already in the context. */
  carried: number;
  /** For each new token. */
  entering: number;
  /** In all, for the tokens that the cache should have served and did not. */
  surcharge: number;
}

export interface LedgerStep {
  /** The share of the earlier entries that is still there: 0 after a compaction. The prefix is apart. */
  kept: number;
  /** The size of the prefix, once it has entered. */
  carriedPrefix: number;
  /** How many times the call read its context: 1, unless it made several passes. */
  passes: number;
  missedTokens: number;
  weighted: Split;
  cost: Split;
}

/** Charges every input token of a run to what put it in the context. */
export interface Ledger {
  charsPerToken: number;
  prefix: number;
  /** In the order in which they entered. */
  entries: Entry[];
  steps: LedgerStep[];
}

const FREE: Split = { carried: 0, entering: 0, surcharge: 0 };

/** `originPrefix` is given for a fork: what its first prompt holds beyond that was inherited. */
export function ledgerOf(steps: readonly Step[], originPrefix: number | null): Ledger {
  const ledger: Ledger = { charsPerToken: measureCharsPerToken(steps), prefix: 0, entries: [], steps: [] };
  const enter: Enter = (kind, tokens, block) => {
    ledger.entries.push({ kind, block, step: ledger.steps.length, tokens, raw: 0, weighted: 0, cost: 0 });
  };
  let size = 0;
  let prefix = 0;
  for (const [index, step] of steps.entries()) {
    const previous = steps[index - 1];
    const { call } = step;
    // A call without counts says nothing of the context.
    const context = call.context || size;
    const carriedPrefix = Math.min(prefix, context);
    const present = step.afterCompaction ? carriedPrefix : Math.min(size, context);
    const kept = size > prefix ? (present - carriedPrefix) / (size - prefix) : 0;
    prefix = carriedPrefix;

    if (size === 0 || !previous) {
      if (context > 0) ledger.prefix = prefix = open(context, step, originPrefix, ledger.charsPerToken, enter);
    } else if (step.afterCompaction) {
      const summary = step.inputs.findLast((block) => block.kind === "summary") ?? null;
      enter("summary", apportionOpening(context - present, step, ledger.charsPerToken, enter), summary);
    } else {
      apportionGrowth(context - present, previous, step, ledger.charsPerToken, enter);
    }

    const passes = context > 0 ? promptOf(call) / context : 0;
    ledger.steps.push({
      kept,
      carriedPrefix,
      passes,
      missedTokens: Math.max(0, present * passes - call.cacheRead),
      weighted: splitInput(call, WEIGHTS, present, context),
      cost: step.rates ? splitInput(call, step.rates, present, context) : FREE,
    });
    size = context;
  }
  chargeLifetimes(ledger);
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

/** What was present pays the cache-read rate, a miss pays the difference, and what is new takes the rest. */
function splitInput(call: Call, rates: Rates, present: number, context: number): Split {
  const prompt = promptOf(call);
  if (prompt === 0 || context === 0) return FREE;
  const total = chargeForPrompt(call, rates);
  const passes = prompt / context;
  // Only a user's own prices can make a read dearer than the call's average token.
  const readRate = Math.min(rates.read, total / prompt);
  const missed = present * passes - call.cacheRead;
  const uncachedRate = missed > 0 ? (total - call.cacheRead * rates.read) / Math.max(1, prompt - call.cacheRead) : 0;
  const surcharge = Math.max(0, missed) * Math.max(0, uncachedRate - readRate);
  const rest = Math.max(0, total - present * passes * readRate - surcharge);
  return { carried: readRate * passes, entering: context > present ? rest / (context - present) : 0, surcharge };
}

/** Walks backwards with what one token still has to pay, which keeps the work linear in the run's length. */
function chargeLifetimes({ entries, steps }: Ledger): void {
  const [ahead, prefixAhead] = [noCharge(), noCharge()];
  let next = entries.length - 1;
  for (let index = steps.length - 1; index >= 0; index--) {
    const { kept, carriedPrefix, passes, weighted, cost } = steps[index] as LedgerStep;
    for (let entry = entries[next]; entry?.step === index; entry = entries[--next]) {
      const [later, tokens] = entry.kind === "prefix" ? [prefixAhead, 1] : [ahead, entry.tokens];
      entry.raw = entry.tokens * passes + tokens * later.raw;
      entry.weighted = entry.tokens * weighted.entering + tokens * later.weighted;
      entry.cost = entry.tokens * cost.entering + tokens * later.cost;
    }
    ahead.raw = kept * (ahead.raw + passes);
    ahead.weighted = kept * (ahead.weighted + weighted.carried);
    ahead.cost = kept * (ahead.cost + cost.carried);
    prefixAhead.raw += carriedPrefix * passes;
    prefixAhead.weighted += carriedPrefix * weighted.carried;
    prefixAhead.cost += carriedPrefix * cost.carried;
  }
}
