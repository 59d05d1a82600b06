import type { Call } from "@/lib/facts/types";
import { chargeForPrompt, promptOf, type Rates, WEIGHTS } from "@/lib/facts/usage";
import type { BilledCall } from "../steps";

/** How one call's input is charged, in one measure. */
export interface Split {
  /** For each token that was already in the context. */
  carried: number;
  /** For each new token. */
  entering: number;
  /** In all, for the tokens that the cache should have served and did not. */
  surcharge: number;
}

const FREE: Split = { carried: 0, entering: 0, surcharge: 0 };

/** What one call charges its context. */
export interface LedgerStep {
  /** The share of the earlier entries that is still there: 0 after a compaction. The prefix is apart. */
  surviving: number;
  /** The size of the prefix, once it has entered. */
  carriedPrefix: number;
  /** How many times the call read its context: 1, unless it made several passes. */
  passes: number;
  missedTokens: number;
  weighted: Split;
  cost: Split;
}

/** `present`: the tokens of the context that the call before had too. */
export function ledgerStep(
  { call, rates }: BilledCall,
  context: number,
  present: number,
  surviving: number,
  carriedPrefix: number,
): LedgerStep {
  const passes = context > 0 ? promptOf(call) / context : 0;
  const missedTokens = Math.max(0, present * passes - call.cacheRead);
  const weighted = splitInput(call, WEIGHTS, present, context);
  const cost = rates ? splitInput(call, rates, present, context) : FREE;
  return { surviving, carriedPrefix, passes, missedTokens, weighted, cost };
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
