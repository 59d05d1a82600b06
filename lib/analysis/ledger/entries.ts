import type { Block, Stored } from "@/lib/facts/types";
import { type Charge, type ContextKind, noCharge } from "./kinds";
import type { LedgerStep } from "./step";

/** Something that entered a context, with all that it was charged until it left. */
export interface Entry extends Charge {
  kind: ContextKind;
  block: Stored<Block> | null;
  /** The first step that was sent it. */
  step: number;
  /** Its size on entry. */
  tokens: number;
}

/** Walks backwards with what one token still has to pay, which keeps the work linear in the run's length. */
export function chargeLifetimes(entries: readonly Entry[], steps: readonly LedgerStep[]): void {
  const prefix = entries.find(({ kind }) => kind === "prefix");
  const ahead = noCharge();
  let next = entries.length - 1;
  for (let index = steps.length - 1; index >= 0; index--) {
    const { surviving, carriedPrefix, passes, weighted, cost } = steps[index] as LedgerStep;
    for (let entry = entries[next]; entry?.step === index; entry = entries[--next]) {
      if (entry === prefix) continue;
      entry.raw = entry.tokens * (passes + ahead.raw);
      entry.weighted = entry.tokens * (weighted.entering + ahead.weighted);
      entry.cost = entry.tokens * (cost.entering + ahead.cost);
    }
    ahead.raw = surviving * (ahead.raw + passes);
    ahead.weighted = surviving * (ahead.weighted + weighted.carried);
    ahead.cost = surviving * (ahead.cost + cost.carried);

    if (!prefix) continue;
    const entering = index === prefix.step ? prefix.tokens : 0;
    prefix.raw += (carriedPrefix + entering) * passes;
    prefix.weighted += carriedPrefix * weighted.carried + entering * weighted.entering;
    prefix.cost += carriedPrefix * cost.carried + entering * cost.entering;
  }
}
