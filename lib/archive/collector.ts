import { bearsOnOwners, bearsOnRank } from "@/lib/analysis/ownership";
import type { ParsedFact } from "@/lib/clients/client";
import { directoryIn } from "@/lib/facts/directory";
import { byPlace, mergeFacts } from "@/lib/facts/merge";
import { pack } from "@/lib/facts/pack";
import { claimsOf } from "@/lib/facts/predicates";
import type { Stored, Thread } from "@/lib/facts/types";
import { getOrCreate } from "@/lib/util/collections";
import { redact } from "./privacy/redact";

export interface ThreadPack {
  thread: Thread;
  /** Its earliest time; the greatest possible where it has none. */
  firstAt: number;
  directory: string | undefined;
  facts: Buffer;
  claimedIds: number[];
  bearsOnRank: boolean;
}

/** Gathers one read's facts by thread, each with its place, and without what the archive must not keep. */
export class FactCollector {
  private readonly threads = new Map<string, { thread: Thread; facts: Stored[] }>();
  private current: { thread: Thread; facts: Stored[] } | undefined;

  constructor(
    public clock: number,
    private readonly keepsRequestText: boolean,
    /** False where records come in no order, as a database's rows do: each is then placed by its own time. */
    private readonly isInOrder = true,
  ) {}

  add(thread: Thread, facts: readonly ParsedFact[], offset: number): void {
    if (facts.length === 0) return;
    if (this.current?.thread.session !== thread.session || this.current.thread.agent !== thread.agent) {
      this.current = getOrCreate(this.threads, `${thread.session}\n${thread.agent}`, () => ({ thread, facts: [] }));
    }
    if (!this.isInOrder) this.clock = 0;
    for (const fact of facts) {
      redact(fact, this.keepsRequestText);
      if (fact.type === "block") fact.content = "";
      if (fact.at > this.clock) this.clock = fact.at;
      const stored = fact as Stored;
      stored.clock = this.clock;
      stored.fileId = 0;
      stored.offset = offset;
      this.current.facts.push(stored);
    }
  }

  packs(): ThreadPack[] {
    return [...this.threads.values()].map(({ thread, facts }) => {
      const merged = mergeFacts([this.isInOrder ? facts : facts.sort(byPlace)]);
      const owned = merged.filter(bearsOnOwners);
      return {
        thread,
        firstAt: merged.find((fact) => fact.at > 0)?.at ?? Number.MAX_SAFE_INTEGER,
        directory: directoryIn(merged),
        facts: pack(merged),
        bearsOnRank: owned.some(bearsOnRank),
        claimedIds: owned.flatMap(claimsOf),
      };
    });
  }
}
