import { eq, sql } from "drizzle-orm";
import { type Db, writing } from "@/db/connection";
import { staleSessions, unreadablePaths } from "@/db/schema/facts";
import { perConnection } from "@/db/statements";
import { forgetSession } from "@/lib/archive/forget";
import { getForgottenBy } from "@/lib/archive/forgotten-projects";
import { repack } from "@/lib/archive/repack";
import { type HeldSettings, isCurrentRevision } from "@/lib/archive/settings";
import { codeOf, messageOf } from "@/lib/errors";
import { createPricer } from "@/lib/prices/pricer";
import { getSessionFacts, getSessionParts, isLargeSession } from "@/lib/queries/session-facts";
import { Derivation } from "./derivation";
import { joinParts } from "./join-parts";
import { pruneListings } from "./listings";
import type { RunRow } from "./run-row";
import type { DerivedRow } from "./session-rows";
import { storeRuns, storeSession } from "./store-session";

interface Refreshed {
  session: string;
  /** Of the facts that the rows come from. */
  revision: number;
  rows: Iterable<DerivedRow>;
  derivation: Derivation;
  fault?: string;
}

/** Bounds the rows that wait in memory, and the time for which the write lock is held. */
const ROWS_PER_WRITE = 10_000;

const statements = perConnection((db) => ({
  revision: db
    .select()
    .from(staleSessions)
    .where(eq(staleSessions.session, sql.placeholder("session")))
    .prepare(),
  settle: db
    .delete(staleSessions)
    .where(eq(staleSessions.revision, sql.placeholder("revision")))
    .prepare(),
  clearFault: db
    .delete(unreadablePaths)
    .where(eq(unreadablePaths.path, sql.placeholder("path")))
    .prepare(),
}));

/** Rebuilds what is derived from those of the sessions that are stale. They stay so if the settings change meanwhile. */
export function refreshSessions(db: Db, held: HeldSettings, ids: readonly string[]): void {
  const { settings } = held;
  const price = createPricer(settings.prices);
  const forgottenBy = getForgottenBy(db);
  const waiting: Refreshed[] = [];
  let rowCount = 0;
  for (const session of ids) {
    if (waiting.length === 0 && !isCurrentRevision(db, held.revision)) return;
    // Read before the facts: if more arrive meanwhile, the rows are not stored.
    const revision = statements(db).revision.get({ session })?.revision;
    if (revision === undefined) continue;
    const derivation = new Derivation(price, forgottenBy);
    try {
      if (isLargeSession(db, session)) {
        // Its rows are too many to wait: they are made within the write.
        const rows = joinParts(derivation.rowsOfEach(getSessionParts(db, session)));
        write(db, held, [{ session, revision, derivation, rows }]);
      } else {
        const rows = [...derivation.rowsOf(getSessionFacts(db, session))];
        waiting.push({ session, revision, derivation, rows });
        rowCount += rows.length;
      }
    } catch (error) {
      if (codeOf(error)?.startsWith("SQLITE")) throw error;
      // One session must not keep all the others out. Its facts are safe, and its next change tries again.
      waiting.push({ session, revision, derivation, rows: [], fault: messageOf(error) });
    }
    if (rowCount < ROWS_PER_WRITE) continue;
    write(db, held, waiting.splice(0));
    rowCount = 0;
  }
  if (waiting.length > 0) write(db, held, waiting);
}

function write(db: Db, { settings, revision }: HeldSettings, batch: readonly Refreshed[]): void {
  writing(db, () => {
    if (!isCurrentRevision(db, revision)) return;
    const runs = batch.flatMap((refreshed) => store(db, refreshed));
    storeRuns(db, settings, runs);
    pruneListings(db);
  });
  for (const { derivation } of batch) for (const threadId of derivation.untidyThreads) repack(db, threadId);
}

function store(db: Db, { session, revision, rows, derivation, fault }: Refreshed): RunRow[] {
  const { settle, clearFault } = statements(db);
  // Another writer has added facts since they were read, or has already done this work.
  if (settle.run({ revision }).changes === 0) return [];
  const path = `session ${session}`;
  clearFault.run({ path });
  if (fault !== undefined) {
    db.insert(unreadablePaths).values({ path, reason: fault }).run();
    return [];
  }
  const runs = storeSession(db, session, rows);
  if (derivation.forgottenEntries.length > 0) forgetSession(db, session, derivation.forgottenEntries);
  return runs;
}
