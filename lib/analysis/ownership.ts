import { compareText, getOrCreate } from "@/lib/collections";
import { mergeCall } from "@/lib/facts/merge";
import { isClaimed, isStep, type Stored } from "@/lib/facts/types";
import type { ThreadFacts } from "./session-types";

interface Holder {
  thread: ThreadFacts;
  fact: Stored;
  copied: boolean;
  copyRank: number;
  /** 0 for a main thread, 1 for a sub-agent, and 2 for one that starts by repeating another. */
  depth: number;
}

/** By the id of a fact that several threads hold. A call here has the best counts of all its copies. */
export type Owners = ReadonlyMap<number, Pick<Holder, "thread" | "fact">>;

/** Gives each of `sharedIds` to one of the threads that hold it, by rank and never by arrival. */
export function decideOwners(threads: readonly ThreadFacts[], sharedIds: ReadonlySet<number>): Owners {
  const holders = new Map<number, Holder[]>();
  for (const thread of threads) noteHolder(holders, thread, sharedIds);
  const owners = new Map<number, Holder>();
  for (const [id, candidates] of holders) {
    const [owner, ...copies] = candidates.sort(byRank);
    if (!owner || copies.length === 0) continue;
    owners.set(id, owner);
    // The copy may be the only one to have the final count.
    for (const { fact } of copies) if (owner.fact.type === "call" && fact.type === "call") mergeCall(owner.fact, fact);
  }
  return owners;
}

/** The only facts that `decideOwners` looks at. */
export function bearsOnOwners(fact: Stored): boolean {
  return fact.type === "info" || isClaimed(fact);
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
