import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { type Db, reading } from "@/db/connection";
import { packs, sharedClaims, threads } from "@/db/schema/facts";
import { perConnection } from "@/db/statements";
import { bearsOnOwners, decideOwners, type Owners } from "@/lib/analysis/ownership";
import type { ThreadFacts } from "@/lib/analysis/session-types";
import { getThreadFacts, getThreadParts, LARGE_BYTES, type PackedFacts } from "./thread-facts";

export interface SessionFacts {
  threads: (ThreadFacts & PackedFacts)[];
  owners: Owners;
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

type ThreadRow = typeof threads.$inferSelect;

function withFacts(db: Db, thread: ThreadRow): ThreadFacts & PackedFacts {
  return { ...thread, ...getThreadFacts(db, thread.id) };
}

function withClaims(db: Db, thread: ThreadRow): ThreadFacts {
  return { ...thread, facts: getThreadParts(db, thread.id).flatMap(({ load }) => load().facts.filter(bearsOnOwners)) };
}

function getOwners(db: Db, session: string, ownThreads: () => ThreadFacts[]): Owners {
  const prepared = statements(db);
  const sharedIds = new Set(prepared.sharedIds.all({ session }).map(({ id }) => id));
  if (sharedIds.size === 0) return new Map();
  const rivals = prepared.rivals.all({ session }).map((thread) => withClaims(db, thread));
  return decideOwners([...ownThreads(), ...rivals], sharedIds);
}

export function getSessionFacts(db: Db, session: string): SessionFacts {
  return reading(db, () => {
    const threads = statements(db)
      .threads.all({ session })
      .map((thread) => withFacts(db, thread));
    return { threads, owners: getOwners(db, session, () => threads) };
  });
}

export function isLargeSession(db: Db, session: string): boolean {
  return (statements(db).bytes.get({ session })?.bytes ?? 0) > LARGE_BYTES;
}

/** A session's facts, a part of its main thread at a time, with the agents that started in that part. */
export function* getSessionParts(db: Db, session: string): Generator<SessionFacts> {
  const own = statements(db).threads.all({ session });
  const main = own.find(({ agent }) => agent === null);
  if (!main) return;
  const owners = getOwners(db, session, () => own.map((thread) => withClaims(db, thread)));
  let from = -Infinity;
  for (const { until, load } of getThreadParts(db, main.id)) {
    const agents = own.filter(({ agent, firstAt }) => agent !== null && firstAt >= from && firstAt < until);
    yield { threads: [{ ...main, ...load() }, ...agents.map((thread) => withFacts(db, thread))], owners };
    from = until;
  }
}
