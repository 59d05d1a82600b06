import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { type Db, reading } from "@/db/connection";
import { sharedClaims, threads } from "@/db/schema/facts";
import { perConnection } from "@/db/statements";
import type { ThreadFacts } from "@/lib/analysis/session-types";
import { sumBy } from "@/lib/collections";
import { mergeFacts } from "@/lib/facts/merge";
import { unpack } from "@/lib/facts/pack";
import type { Stored } from "@/lib/facts/types";

export interface PackedFacts {
  facts: Stored[];
  packCount: number;
  /** Facts that several packs hold. */
  repeats: number;
}

export interface SessionFacts {
  threads: (ThreadFacts & PackedFacts)[];
  /** Other sessions' threads that hold some of the same facts. */
  rivals: ThreadFacts[];
  sharedIds: Set<number>;
}

const statements = perConnection((db) => {
  const inSession = eq(threads.session, sql.placeholder("session"));
  const own = db.select({ id: threads.id }).from(threads).where(inSession);
  const shared = () =>
    db.select({ id: sharedClaims.factId }).from(sharedClaims).where(inArray(sharedClaims.threadId, own));
  const other = alias(sharedClaims, "other");
  const holders = db.select({ id: other.threadId }).from(other).where(inArray(other.factId, shared()));
  return {
    threads: db.select().from(threads).where(inSession).prepare(),
    sharedIds: shared().prepare(),
    rivals: db
      .select()
      .from(threads)
      .where(and(inArray(threads.id, holders), ne(threads.session, sql.placeholder("session"))))
      .prepare(),
    // Drizzle cannot iterate, and a long thread's packs should not all be in memory at once.
    packs: db.$client.prepare<[number], { fileId: number; facts: Buffer }>(
      "SELECT file_id AS fileId, facts FROM packs WHERE thread_id = ? ORDER BY id",
    ),
  };
});

export function getThreadFacts(db: Db, threadId: number): PackedFacts {
  const reads = Array.from(statements(db).packs.iterate(threadId), ({ facts, fileId }) => unpack(facts, fileId));
  // One pack was merged before it was stored.
  const facts = reads.length === 1 ? (reads[0] as Stored[]) : mergeFacts(reads);
  return { facts, packCount: reads.length, repeats: sumBy(reads, (read) => read.length) - facts.length };
}

export function getSessionFacts(db: Db, session: string): SessionFacts {
  const prepared = statements(db);
  const withFacts = (thread: typeof threads.$inferSelect) => ({ ...thread, ...getThreadFacts(db, thread.id) });
  return reading(db, () => {
    const sharedIds = new Set(prepared.sharedIds.all({ session }).map(({ id }) => id));
    return {
      threads: prepared.threads.all({ session }).map(withFacts),
      rivals: sharedIds.size > 0 ? prepared.rivals.all({ session }).map(withFacts) : [],
      sharedIds,
    };
  });
}
