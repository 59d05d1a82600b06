import { compareText, getOrCreate } from "@/lib/collections";
import { mergeCall } from "@/lib/facts/merge";
import { type Call, isClaimed, isOutput, type Stored } from "@/lib/facts/types";
import { inContextOrder } from "./context-order";
import type { ThreadFacts } from "./session-types";

export interface OwnedThread extends ThreadFacts {
  copiesDropped: number;
  /** Where it continues another thread's history: the size of that thread's first prompt. */
  originPrefix: number | null;
}

interface Holder {
  thread: ThreadFacts;
  fact: Stored;
  copied: boolean;
  copyRank: number;
  /** 0 for a main thread, 1 for a sub-agent, and 2 for one that starts by repeating another. */
  depth: number;
}

/**
 * Gives each fact that several threads hold to one of them, by rank and never by arrival.
 * `rivals` are the other sessions' threads that hold any of `sharedIds`.
 */
export function keepOwned(
  threads: ThreadFacts[],
  rivals: ThreadFacts[],
  sharedIds: ReadonlySet<number>,
): OwnedThread[] {
  const holders = new Map<number, Holder[]>();
  if (sharedIds.size > 0) for (const thread of [...threads, ...rivals]) noteHolder(holders, thread, sharedIds);
  const owners = new Map<number, ThreadFacts>();
  for (const [id, candidates] of holders) {
    const [owner, ...copies] = candidates.sort(byRank);
    if (!owner || copies.length === 0) continue;
    owners.set(id, owner.thread);
    // The copy may be the only one to have the final count.
    for (const { fact } of copies) if (owner.fact.type === "call" && fact.type === "call") mergeCall(owner.fact, fact);
  }
  const sent = new Map<ThreadFacts, Set<string>>();
  const ownerHasLike: HasLike = (fact, step) => {
    const owner = owners.get(step.id);
    return !owner || getOrCreate(sent, owner, () => claimsByStep(owner)).has(`${step.id} ${fact.type}`);
  };
  return threads.map((thread) => dropCopies(thread, owners, ownerHasLike));
}

function isStep(fact: Stored): fact is Stored<Call> {
  return fact.type === "call" && fact.side === null;
}

/** Whether a step's owner has a fact of the same type before it: the same one, under another id. */
type HasLike = (fact: Stored, step: Stored) => boolean;

function claimsByStep({ facts }: ThreadFacts): Set<string> {
  const claims = new Set<string>();
  let step = 0;
  for (const fact of facts.toReversed()) {
    if (isStep(fact)) step = fact.id;
    else if (isClaimed(fact)) claims.add(`${step} ${fact.type}`);
  }
  return claims;
}

function noteHolder(holders: Map<number, Holder[]>, thread: ThreadFacts, sharedIds: ReadonlySet<number>): void {
  const infos = thread.facts.filter((fact) => fact.type === "info");
  const depth = thread.agent === null ? 0 : infos.some((info) => info.fork || info.housekeeping) ? 2 : 1;
  const ranks = infos.flatMap((info) => info.copyRank ?? []);
  const copyRank = ranks.length > 0 ? Math.min(...ranks) : 0;
  // Clients mark copied calls but not always the prompts before them, so a prompt takes its call's mark.
  let nextCallIsCopy = false;
  for (const fact of thread.facts.toReversed()) {
    if (isStep(fact)) nextCallIsCopy = fact.copied;
    if (!isClaimed(fact) || !sharedIds.has(fact.id) || (fact.type === "request" && fact.origin === "local")) continue;
    const copied = fact.copied || (nextCallIsCopy && fact.type !== "call");
    getOrCreate(holders, fact.id, () => []).push({ thread, fact, copied, copyRank, depth });
  }
}

function byRank(a: Holder, b: Holder): number {
  return (
    +a.copied - +b.copied ||
    a.depth - b.depth ||
    a.copyRank - b.copyRank ||
    compareText(a.thread.session, b.thread.session) ||
    compareText(a.thread.agent ?? "", b.thread.agent ?? "")
  );
}

/** What a call wrote goes with it, and so does what it was sent, unless that has an owner of its own. */
function dropCopies(thread: ThreadFacts, owners: ReadonlyMap<number, ThreadFacts>, ownerHasLike: HasLike): OwnedThread {
  const ordered = inContextOrder(thread.facts);
  const disowns = ordered.some((fact) => fact.type === "info" && fact.disownsCopies);
  if (owners.size === 0 && !disowns) return { ...thread, facts: ordered, copiesDropped: 0, originPrefix: null };
  const steps = ordered.filter(isStep);
  const isDisowned = (fact: Stored): boolean => disowns && isClaimed(fact) && fact.copied;
  const owns = (fact: Stored | undefined): boolean =>
    !fact || (!isDisowned(fact) && (owners.get(fact.id) ?? thread) === thread);
  let next = 0;
  let copiesDropped = 0;
  // Some forks give what they copy new ids, and only the calls around it tell.
  const isRenamedCopy = (fact: Stored & { copied: boolean }): boolean => {
    const step = steps[next];
    return step && !owns(step) ? ownerHasLike(fact, step) : fact.copied && !owns(steps[next - 1]);
  };
  const facts = ordered.filter((fact) => {
    if (isStep(fact)) next++;
    if (fact.type === "block") return owns(steps[isOutput(fact) ? next - 1 : next]);
    if (fact.type === "quota") return owns(steps[Math.max(0, next - 1)]);
    if (!isClaimed(fact)) return true;
    const isOwned = fact.type === "call" || owners.has(fact.id) || isDisowned(fact) ? owns(fact) : !isRenamedCopy(fact);
    if (!isOwned) copiesDropped++;
    return isOwned;
  });
  const origin = steps[0] && !owns(steps[0]) ? (owners.get(steps[0].id) ?? thread) : undefined;
  return { ...thread, facts, copiesDropped, originPrefix: origin?.facts.find(isStep)?.context ?? null };
}
