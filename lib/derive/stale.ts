import { sql } from "drizzle-orm";
import { type Db, writing } from "@/db/connection";
import { getNote, setNote } from "@/db/notes";
import { staleSessions, threads } from "@/db/schema/facts";
import { perConnection } from "@/db/statements";
import { PRICES_VERSION } from "@/lib/prices/overlay";
import type { Settings } from "@/lib/settings/schema";

/** Raise it with any change to an analysis or a roll-up: archives then rebuild all that is derived. */
const DERIVED_VERSION = 2;

const replaceMark = perConnection((db) =>
  db.$client.prepare("INSERT OR REPLACE INTO stale_sessions (session) VALUES (?)"),
);

export function markStale(db: Db, session: string): void {
  replaceMark(db).run(session);
}

const rivalSessions = perConnection((db) => {
  const query = `
    SELECT DISTINCT session FROM shared_claims own
    JOIN shared_claims other USING (fact_id)
    JOIN threads ON threads.id = other.thread_id
    WHERE own.thread_id = ?`;
  return db.$client.prepare<[number], string>(query).pluck();
});

/** Any change to a thread can change its rank, and with it who owns what it shares. */
export function noteAffected(db: Db, thread: { id: number; session: string }, affected: Set<string>): void {
  affected.add(thread.session);
  for (const session of rivalSessions(db).all(thread.id)) affected.add(session);
}

export function staleSessionIds(db: Db): string[] {
  return db
    .select({ session: staleSessions.session })
    .from(staleSessions)
    .all()
    .map(({ session }) => session);
}

/** Marks every session if anything that the derived tables depend on has changed. */
export function markOutdated(db: Db, settings: Settings): void {
  const derivedWith = JSON.stringify([DERIVED_VERSION, PRICES_VERSION, settings.prices, settings.forgottenProjects]);
  if (getNote(db, "derivedWith") === derivedWith) return;
  writing(db, () => {
    db.run(sql`INSERT OR REPLACE INTO ${staleSessions} (session) SELECT DISTINCT session FROM ${threads}`);
    setNote(db, "derivedWith", derivedWith);
  });
}
