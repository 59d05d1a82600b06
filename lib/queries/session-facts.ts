import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { type Db, reading } from "@/db/connection";
import { packs, sharedClaims, threads } from "@/db/schema/facts";
import { perConnection } from "@/db/statements";
import type { ThreadFacts } from "@/lib/analysis/session-types";
import { getThreadFacts, getThreadParts, LARGE_BYTES, type PackedFacts } from "./thread-facts";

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
    bytes: db
      .select({ bytes: sql<number>`total(length(${packs.facts}))` })
      .from(packs)
      .where(inArray(packs.threadId, own))
      .prepare(),
  };
});

function withFacts(db: Db, thread: typeof threads.$inferSelect): ThreadFacts & PackedFacts {
  return { ...thread, ...getThreadFacts(db, thread.id) };
}

export function getSessionFacts(db: Db, session: string): SessionFacts {
  const prepared = statements(db);
  return reading(db, () => {
    const sharedIds = new Set(prepared.sharedIds.all({ session }).map(({ id }) => id));
    return {
      threads: prepared.threads.all({ session }).map((thread) => withFacts(db, thread)),
      rivals: sharedIds.size > 0 ? prepared.rivals.all({ session }).map((thread) => withFacts(db, thread)) : [],
      sharedIds,
    };
  });
}

export function isLargeSession(db: Db, session: string): boolean {
  return (statements(db).bytes.get({ session })?.bytes ?? 0) > LARGE_BYTES;
}

/** A session's facts, a part of its main thread at a time, with the agents that started in that part. */
export function* getSessionParts(db: Db, session: string): Generator<SessionFacts> {
  const prepared = statements(db);
  const all = prepared.threads.all({ session });
  const main = all.find(({ agent }) => agent === null);
  // Who owns a shared fact is decided among whole threads.
  if (!main || prepared.sharedIds.get({ session })) return yield getSessionFacts(db, session);

  let from = -Infinity;
  for (const { until, load } of getThreadParts(db, main.id)) {
    const agents = all.filter(({ agent, firstAt }) => agent !== null && firstAt >= from && firstAt < until);
    const threads = [{ ...main, ...load() }, ...agents.map((thread) => withFacts(db, thread))];
    yield { threads, rivals: [], sharedIds: new Set() };
    from = until;
  }
}
