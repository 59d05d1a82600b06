import { memoize } from "@/lib/collections";
import { mergeCall } from "@/lib/facts/merge";
import { isClaimed, isOutput, isStep, type Stored } from "@/lib/facts/types";
import { inContextOrder } from "./context-order";
import type { Owners } from "./ownership";
import type { ThreadFacts } from "./session-types";
import { startsMidway } from "./starts-midway";

export interface OwnedThread extends ThreadFacts {
  copiesDropped: number;
  /** Where it continues another thread's history: the size of that thread's first prompt. */
  originPrefix: number | null;
}

/** What a call wrote goes with it, and so does what it was sent, unless that has an owner of its own. */
export function dropCopies(thread: ThreadFacts, owners: Owners): OwnedThread {
  const ordered = inContextOrder(thread.facts);
  const disowns = ordered.some((fact) => fact.type === "info" && fact.disownsCopies);
  if (owners.size === 0 && !disowns) return { ...thread, facts: ordered, copiesDropped: 0, originPrefix: null };
  const steps = ordered.filter(isStep);
  const isDisowned = (fact: Stored): boolean => disowns && isClaimed(fact) && fact.copied;
  const owns = (fact: Stored | undefined): boolean =>
    !fact || (!isDisowned(fact) && (owners.get(fact.id)?.thread ?? thread).id === thread.id);
  let next = 0;
  let copiesDropped = 0;
  // Some forks give what they copy new ids, and only the calls around it tell.
  const isRenamedCopy = (fact: Stored & { copied: boolean }): boolean => {
    const step = steps[next];
    return step && !owns(step)
      ? hasLike(owners.get(step.id)?.thread, fact, step)
      : fact.copied && !owns(steps[next - 1]);
  };
  const facts = ordered.filter((fact) => {
    if (isStep(fact)) next++;
    if (fact.type === "block") return owns(steps[isOutput(fact) ? next - 1 : next]);
    if (fact.type === "quota") return owns(steps[Math.max(0, next - 1)]);
    if (!isClaimed(fact)) return true;
    const isOwned = fact.type === "call" || owners.has(fact.id) || isDisowned(fact) ? owns(fact) : !isRenamedCopy(fact);
    if (!isOwned) copiesDropped++;
    const best = owners.get(fact.id)?.fact;
    if (isOwned && fact.type === "call" && best?.type === "call") mergeCall(fact, best);
    return isOwned;
  });
  const origin = steps[0] && !owns(steps[0]) ? (owners.get(steps[0].id)?.thread ?? thread) : undefined;
  return { ...thread, facts, copiesDropped, originPrefix: origin ? firstPromptOf(origin) : null };
}

function firstPromptOf({ facts }: ThreadFacts): number | null {
  return startsMidway(facts) ? 0 : (facts.find(isStep)?.context ?? null);
}

/** Whether a step's owner has a fact of the same type before it: the same one, under another id. */
function hasLike(owner: ThreadFacts | undefined, fact: Stored, step: Stored): boolean {
  return !owner || claimsByStep(owner).has(`${step.id} ${fact.type}`);
}

const claimsByStep = memoize(({ facts }: ThreadFacts): Set<string> => {
  const claims = new Set<string>();
  let step = 0;
  for (const fact of facts.toReversed()) {
    if (isStep(fact)) step = fact.id;
    else if (isClaimed(fact)) claims.add(`${step} ${fact.type}`);
  }
  return claims;
});
