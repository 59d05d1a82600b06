import { isOutput, isStep, type Stored } from "@/lib/facts/types";

/** Where a thread logs usage once a response is over, moves each call back to before the blocks that it wrote. */
export function inContextOrder(facts: Stored[]): Stored[] {
  if (!facts.some((fact) => fact.type === "info" && fact.usageFollowsOutput)) return facts;
  const ordered: Stored[] = [];
  let firstOutput: number | null = null;
  for (const fact of facts) {
    if (isStep(fact) && firstOutput !== null) ordered.splice(firstOutput, 0, fact);
    else ordered.push(fact);
    // An interrupted response has no usage: what it wrote must not pass for the next one's.
    if (isStep(fact) || fact.type === "request" || fact.type === "compaction") firstOutput = null;
    else if (fact.type === "block" && isOutput(fact)) firstOutput ??= ordered.length - 1;
  }
  return ordered;
}
