import { eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { forgottenSessions, packs, threads } from "@/db/schema/facts";
import { perConnection, prepareInsert } from "@/db/statements";
import { noteAffected } from "@/lib/derive/stale";
import type { Thread } from "@/lib/facts/types";
import type { ThreadPack } from "./collector";
import { threadKey } from "./thread-key";

type ThreadRow = typeof threads.$inferSelect;

export interface Origin {
  fileId: number;
  client: string;
  source: string;
}

const statements = perConnection((db) => ({
  thread: db
    .select()
    .from(threads)
    .where(eq(threads.key, sql.placeholder("key")))
    .prepare(),
  isForgotten: db
    .select()
    .from(forgottenSessions)
    .where(eq(forgottenSessions.session, sql.placeholder("session")))
    .prepare(),
  insertThread: prepareInsert(db, threads),
  insertPack: prepareInsert(db, packs),
  adopt: db.$client.prepare("UPDATE threads SET session = @root WHERE session = @agent AND agent IS NOT NULL"),
  claim: db.$client.prepare("INSERT OR IGNORE INTO claims SELECT value, @id FROM json_each(@ids)"),
  share: db.$client.prepare(`
    WITH contested AS (
      SELECT fact_id, thread_id FROM claims WHERE fact_id IN (SELECT value FROM json_each(@ids)) AND thread_id != @id
    )
    INSERT OR IGNORE INTO shared_claims SELECT * FROM contested UNION ALL SELECT fact_id, @id FROM contested`),
}));

export function isForgottenSession(db: Db, session: string): boolean {
  return statements(db).isForgotten.get({ session }) !== undefined;
}

export function isKnownThread(db: Db, thread: Thread): boolean {
  return statements(db).thread.get({ key: threadKey(thread) }) !== undefined;
}

/** Adds a pack to its thread, and to `affected` the sessions whose figures it can change. */
export function storePack(db: Db, pack: ThreadPack, origin: Origin, affected: Set<string>): void {
  const { insertPack, claim, share } = statements(db);
  if (isForgottenSession(db, pack.thread.session)) return;
  const thread = placeThread(db, pack.thread, pack.firstAt, origin, affected);
  insertPack({ threadId: thread.id, fileId: origin.fileId, facts: pack.facts });
  const claimed = { id: thread.id, ids: JSON.stringify(pack.claimedIds) };
  if (claim.run(claimed).changes < pack.claimedIds.length) share.run(claimed);
  noteAffected(db, thread, affected);
}

function placeThread(db: Db, thread: Thread, firstAt: number, origin: Origin, affected: Set<string>): ThreadRow {
  const prepared = statements(db);
  const key = threadKey(thread);
  const known = prepared.thread.get({ key });
  const session = thread.agent === null ? thread.session : rootOf(db, thread.session);
  const isEarlier = !known || firstAt < known.firstAt || (firstAt === known.firstAt && session < known.session);
  // The least name, so that a file which two sources hold is theirs in whichever order they are read.
  const source = known && known.source < origin.source ? known.source : origin.source;
  if (known && !isEarlier && source === known.source) return known;

  const place = isEarlier ? { session, firstAt, source } : { source };
  if (known) {
    db.update(threads).set(place).where(eq(threads.id, known.id)).run();
    affected.add(known.session);
  } else {
    prepared.insertThread({ key, session, agent: thread.agent, client: origin.client, source, firstAt });
  }
  if (thread.agent !== null && isEarlier) {
    // A session has a main thread even if only its agents' files are left.
    placeThread(db, { session, agent: null }, Number.MAX_SAFE_INTEGER, origin, affected);
    // Agents that named this one as their parent were read before it.
    if (prepared.adopt.run({ root: session, agent: thread.agent }).changes > 0) affected.add(thread.agent);
  }
  return prepared.thread.get({ key }) as ThreadRow;
}

/** What a thread names as its session can itself be a sub-agent. */
function rootOf(db: Db, parent: string): string {
  return statements(db).thread.get({ key: threadKey({ session: "", agent: parent }) })?.session ?? parent;
}
