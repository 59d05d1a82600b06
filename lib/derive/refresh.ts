import { eq, inArray, or, sql } from "drizzle-orm";
import { type Db, reading, writing } from "@/db/connection";
import { staleSessions, threads, unreadablePaths } from "@/db/schema/facts";
import { runs, sessions } from "@/db/schema/sessions";
import { perConnection, prepareInsert } from "@/db/statements";
import { projectDirectory } from "@/lib/analysis/projects";
import { forgetSession, wipeLog } from "@/lib/archive/forget";
import { isUntidy, repack } from "@/lib/archive/repack";
import { messageOf } from "@/lib/errors";
import { createPricer, type Pricer } from "@/lib/prices/pricer";
import { sessionFrom } from "@/lib/queries/session";
import { getSessionFacts } from "@/lib/queries/session-facts";
import type { Settings } from "@/lib/settings/schema";
import { pruneListings, storeListings } from "./listings";
import { updateProjectNames } from "./project-names";
import { ROLLUPS } from "./rollups";
import { type SessionRows, sessionRows } from "./session-rows";

interface Refreshed {
  session: string;
  /** Of the facts that the rows come from. */
  revision: number;
  rows: SessionRows | null;
  untidyThreads: number[];
  isForgotten: boolean;
  fault: string | null;
}

const SESSIONS_PER_WRITE = 50;

const statements = perConnection((db) => {
  const session = sql.placeholder("session");
  const threadIds = db.select({ id: threads.id }).from(threads).where(eq(threads.session, session));
  return {
    revision: db.select().from(staleSessions).where(eq(staleSessions.session, session)).prepare(),
    settle: db
      .delete(staleSessions)
      .where(eq(staleSessions.revision, sql.placeholder("revision")))
      .prepare(),
    clearFault: db
      .delete(unreadablePaths)
      .where(eq(unreadablePaths.path, sql.placeholder("path")))
      .prepare(),
    deleteSession: db.delete(sessions).where(eq(sessions.id, session)).prepare(),
    // A run may have left this session, or have come from another.
    deleteRuns: db
      .delete(runs)
      .where(or(eq(runs.session, session), inArray(runs.id, threadIds)))
      .returning({ id: runs.id })
      .prepare(),
    insertSession: prepareInsert(db, sessions),
    insertRun: prepareInsert(db, runs),
    rollups: ROLLUPS.map(({ table }) => ({
      insert: prepareInsert(db, table),
      delete: db
        .delete(table)
        .where(eq(table.runId, sql.placeholder("id")))
        .prepare(),
    })),
  };
});

/** Rebuilds what is derived from those of the sessions that are stale. The analysis runs outside any write. */
export function refreshSessions(db: Db, settings: Settings, ids: readonly string[]): void {
  const price = createPricer(settings.prices);
  const forgotten = new Set(settings.forgottenProjects.map(projectDirectory));
  for (let start = 0; start < ids.length; start += SESSIONS_PER_WRITE) {
    const refreshed = ids
      .slice(start, start + SESSIONS_PER_WRITE)
      .flatMap((id) => analyse(db, id, price, forgotten) ?? []);
    if (refreshed.length === 0) continue;
    writing(db, () => {
      const directories = refreshed.flatMap(({ rows }) => rows?.runs[0]?.directory ?? []);
      const names = updateProjectNames(db, settings, directories);
      for (const session of refreshed) store(db, session, names);
      pruneListings(db);
    });
    for (const threadId of refreshed.flatMap(({ untidyThreads }) => untidyThreads)) repack(db, threadId);
    if (refreshed.some(({ isForgotten }) => isForgotten)) wipeLog(db);
  }
}

function analyse(db: Db, session: string, price: Pricer, forgotten: Set<string>): Refreshed | null {
  const stale = reading(db, () => {
    const revision = statements(db).revision.get({ session })?.revision;
    return revision === undefined ? null : { revision, facts: getSessionFacts(db, session) };
  });
  if (!stale) return null;
  const blank = { session, revision: stale.revision, rows: null, untidyThreads: [], isForgotten: false, fault: null };
  try {
    const analysed = sessionFrom(stale.facts, price);
    if (analysed && forgotten.has(analysed.directory)) return { ...blank, isForgotten: true };
    const untidyThreads = stale.facts.threads.filter(isUntidy).map(({ id }) => id);
    return { ...blank, rows: analysed && sessionRows(analysed, price), untidyThreads };
  } catch (error) {
    // One session must not keep all the others out. Its facts are safe, and its next change tries again.
    return { ...blank, fault: messageOf(error) };
  }
}

function store(db: Db, { session, revision, rows, isForgotten, fault }: Refreshed, names: Map<string, string>): void {
  const prepared = statements(db);
  // Another writer has added facts since they were read, or has already done this work.
  if (prepared.settle.run({ revision }).changes === 0) return;
  const path = `session ${session}`;
  prepared.clearFault.run({ path });
  if (fault !== null) {
    db.insert(unreadablePaths).values({ path, reason: fault }).run();
    return;
  }
  prepared.deleteSession.run({ session });
  for (const run of prepared.deleteRuns.all({ session })) for (const table of prepared.rollups) table.delete.run(run);
  if (isForgotten) forgetSession(db, session);
  if (!rows) return;
  prepared.insertSession(rows.session);
  storeListings(db, rows.listings);
  for (const run of rows.runs) prepared.insertRun({ ...run, project: names.get(run.directory) ?? run.directory });
  for (const [index, table] of prepared.rollups.entries())
    for (const row of rows.rollups[index] ?? []) table.insert(row);
}
