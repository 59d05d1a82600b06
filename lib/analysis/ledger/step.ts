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

/** What one call charges its context. It is worked out when asked for, which takes a quarter of the memory. */
export class LedgerStep {
  constructor(
    private readonly billed: BilledCall,
    private readonly context: number,
    /** The tokens of that context which the call before had too. */
    private readonly present: number,
    /** The share of the earlier entries that is still there: 0 after a compaction. The prefix is apart. */
    readonly surviving: number,
    /** The size of the prefix, once it has entered. */
    readonly carriedPrefix: number,
  ) {}

  /** How many times the call read its context: 1, unless it made several passes. */
  get passes(): number {
    return this.context > 0 ? promptOf(this.billed.call) / this.context : 0;
  }

  get missedTokens(): number {
    return Math.max(0, this.present * this.passes - this.billed.call.cacheRead);
  }

  get weighted(): Split {
    return splitInput(this.billed.call, WEIGHTS, this.present, this.context);
  }

  get cost(): Split {
    const { call, rates } = this.billed;
    return rates ? splitInput(call, rates, this.present, this.context) : FREE;
  }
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
