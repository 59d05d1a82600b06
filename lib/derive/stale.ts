import { sql } from "drizzle-orm";
import { type Db, writing } from "@/db/connection";
import { getNote, setNote } from "@/db/notes";
import { staleSessions, threads } from "@/db/schema/facts";
import { perConnection } from "@/db/statements";
import { PRICES_VERSION } from "@/lib/prices/overlay";
import type { Settings } from "@/lib/settings/schema";

/** Raise it with any change to an analysis or a roll-up: archives then rebuild all that is derived. */
const DERIVED_VERSION = 1;

const replaceMark = perConnection((db) =>
  db.$client.prepare("INSERT OR REPLACE INTO stale_sessions (session) VALUES (?)"),
);

export function markStale(db: Db, session: string): void {
  replaceMark(db).run(session);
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
  const derivedWith = JSON.stringify([DERIVED_VERSION, PRICES_VERSION, settings.prices]);
  if (getNote(db, "derivedWith") === derivedWith) return;
  writing(db, () => {
    db.run(sql`INSERT OR REPLACE INTO ${staleSessions} (session) SELECT DISTINCT session FROM ${threads}`);
    setNote(db, "derivedWith", derivedWith);
  });
}
