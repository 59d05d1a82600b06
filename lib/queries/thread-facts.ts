import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { packs } from "@/db/schema/facts";
import { perConnection } from "@/db/statements";
import { sumBy } from "@/lib/collections";
import { mergeFacts } from "@/lib/facts/merge";
import { unpack } from "@/lib/facts/pack";
import { cutIntoParts, type Unpack } from "@/lib/facts/parts";
import type { Stored } from "@/lib/facts/types";

export interface PackedFacts {
  facts: Stored[];
  packCount: number;
  /** Facts that several packs hold. */
  repeats: number;
}

export interface ThreadPart {
  /** The clock at which the next part starts. */
  until: number;
  load(): PackedFacts;
}

/** About 27,000 calls. Analysed, they take eight times this. */
export const LARGE_BYTES = 8 * 2 ** 20;

const statements = perConnection((db) => ({
  list: db
    .select({ id: packs.id, fileId: packs.fileId, bytes: sql<number>`length(${packs.facts})` })
    .from(packs)
    .where(eq(packs.threadId, sql.placeholder("threadId")))
    .orderBy(packs.id)
    .prepare(),
  one: db.$client.prepare<[number], Buffer>("SELECT facts FROM packs WHERE id = ?").pluck(),
}));

function merged(reads: Stored[][]): PackedFacts {
  // One pack was merged before it was stored.
  const facts = reads.length === 1 ? (reads[0] as Stored[]) : mergeFacts(reads);
  return { facts, packCount: reads.length, repeats: sumBy(reads, (read) => read.length) - facts.length };
}

/** A thread's packs, each unpacked only when asked: use them in the transaction that listed them. */
function packsOf(db: Db, threadId: number): { reads: Unpack[]; bytes: number } {
  const { list, one } = statements(db);
  const listed = list.all({ threadId });
  return {
    reads: listed.map(
      ({ id, fileId }) =>
        () =>
          unpack(one.get(id) as Buffer, fileId),
    ),
    bytes: sumBy(listed, ({ bytes }) => bytes),
  };
}

export function getThreadFacts(db: Db, threadId: number): PackedFacts {
  return merged(packsOf(db, threadId).reads.map((read) => read()));
}

/** One part, unless the thread is large. */
export function getThreadParts(db: Db, threadId: number): ThreadPart[] {
  const { reads, bytes } = packsOf(db, threadId);
  if (bytes <= LARGE_BYTES) return [{ until: Infinity, load: () => merged(reads.map((read) => read())) }];
  return cutIntoParts(reads).map((part) => ({ until: part.until, load: () => merged(part.reads()) }));
}
