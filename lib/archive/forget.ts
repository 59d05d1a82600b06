import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { forgottenSessions, packs, threads } from "@/db/schema/facts";
import { markStale, noteAffected } from "@/lib/derive/stale";

/** Erases a session's facts and bars new ones. Its claims stay: they are only hashes. Call it within a write. */
export function forgetSession(db: Db, session: string): void {
  const affected = new Set<string>();
  for (const thread of db.select().from(threads).where(eq(threads.session, session)).all()) {
    noteAffected(db, thread, affected);
    db.delete(packs).where(eq(packs.threadId, thread.id)).run();
  }
  db.delete(threads).where(eq(threads.session, session)).run();
  db.insert(forgottenSessions).values({ session }).onConflictDoNothing().run();
  affected.delete(session);
  for (const rival of affected) markStale(db, rival);
}

/** The write-ahead log still holds what was just erased. */
export function wipeLog(db: Db): void {
  db.$client.pragma("wal_checkpoint(TRUNCATE)");
}
