import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { packs } from "@/db/schema/facts";
import { perConnection } from "@/db/statements";
import { mergeFacts } from "@/lib/facts/merge";
import { unpack } from "@/lib/facts/pack";
import type { Stored } from "@/lib/facts/types";
import { sumBy } from "@/lib/util/collections";

export interface PackedFacts {
  facts: Stored[];
  packCount: number;
  /** Facts that several packs hold. */
  repeats: number;
}

const packsOfThread = perConnection((db) =>
  db
    .select()
    .from(packs)
    .where(eq(packs.threadId, sql.placeholder("threadId")))
    .orderBy(packs.id)
    .prepare(),
);

export function getThreadFacts(db: Db, threadId: number): PackedFacts {
  const reads = packsOfThread(db)
    .all({ threadId })
    .map(({ facts, fileId }) => unpack(facts, fileId));
  // One pack was merged before it was stored.
  const facts = reads.length === 1 ? (reads[0] as Stored[]) : mergeFacts(reads);
  return { facts, packCount: reads.length, repeats: sumBy(reads, (read) => read.length) - facts.length };
}
