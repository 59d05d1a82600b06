import { eq, sql } from "drizzle-orm";
import { type Db, reading, writing } from "@/db/connection";
import { staleSessions, unreadablePaths } from "@/db/schema/facts";
import { runs } from "@/db/schema/sessions";
import { perConnection } from "@/db/statements";
import { projectDirectory } from "@/lib/analysis/projects";
import type { Session } from "@/lib/analysis/session-types";
import { forgetSession, wipeLog } from "@/lib/archive/forget";
import { isUntidy, repack } from "@/lib/archive/repack";
import { sumBy } from "@/lib/collections";
import { messageOf } from "@/lib/errors";
import { createPricer, type Pricer } from "@/lib/prices/pricer";
import { sessionFrom } from "@/lib/queries/session";
import { getSessionFacts } from "@/lib/queries/session-facts";
import type { Settings } from "@/lib/settings/schema";
import { pruneListings } from "./listings";
import { updateProjectNames } from "./project-names";
import { type DerivedRow, sessionRows } from "./session-rows";
import { storeSession } from "./store-session";

interface Derived {
  rows: Iterable<DerivedRow>;
  /** Null where there is no run to name a project for. */
  directory: string | null;
}

interface Refreshed extends Derived {
  session: string;
  /** Of the facts that the rows come from. */
  revision: number;
  factCount: number;
  untidyThreads: number[];
  isForgotten: boolean;
  fault: string | null;
}

/** Bounds the rows that wait in memory. */
const FACTS_PER_WRITE = 100_000;
const NOTHING: Derived = { rows: [], directory: null };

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

/** Rebuilds what is derived from those of the sessions that are stale. The analysis runs outside any write. */
export function refreshSessions(db: Db, settings: Settings, ids: readonly string[]): void {
  const price = createPricer(settings.prices);
  const forgotten = new Set(settings.forgottenProjects.map(projectDirectory));
  const waiting: Refreshed[] = [];
  let factCount = 0;
  for (const id of ids) {
    const refreshed = analyse(db, id, price, forgotten);
    if (!refreshed) continue;
    waiting.push(refreshed);
    factCount += refreshed.factCount;
    if (factCount < FACTS_PER_WRITE) continue;
    write(db, settings, waiting.splice(0));
    factCount = 0;
  }
  if (waiting.length > 0) write(db, settings, waiting);
}

function analyse(db: Db, session: string, price: Pricer, forgotten: Set<string>): Refreshed | null {
  const stale = reading(db, () => {
    const revision = statements(db).revision.get({ session })?.revision;
    return revision === undefined ? null : { revision, facts: getSessionFacts(db, session) };
  });
  if (!stale) return null;
  const { revision, facts } = stale;
  const factCount = sumBy(facts.threads, (thread) => thread.facts.length);
  const blank = { ...NOTHING, session, revision, factCount, untidyThreads: [], isForgotten: false, fault: null };
  try {
    const analysed = sessionFrom(facts, price);
    if (analysed && forgotten.has(analysed.directory)) return { ...blank, isForgotten: true };
    const untidyThreads = facts.threads.filter(isUntidy).map(({ id }) => id);
    return { ...blank, ...(analysed && derive(analysed, price, factCount <= FACTS_PER_WRITE)), untidyThreads };
  } catch (error) {
    // One session must not keep all the others out. Its facts are safe, and its next change tries again.
    return { ...blank, fault: messageOf(error) };
  }
}

/** Rows too many to hold are made twice: now, to meet any fault outside the write, and again as they are written. */
function derive(session: Session, price: Pricer, holdsRows: boolean): Derived {
  const held: DerivedRow[] = [];
  let directory: string | null = null;
  for (const row of sessionRows(session, price)) {
    if (holdsRows) held.push(row);
    if (row.table === runs) directory = session.directory;
  }
  return { rows: holdsRows ? held : sessionRows(session, price), directory };
}

function write(db: Db, settings: Settings, batch: readonly Refreshed[]): void {
  writing(db, () => {
    const directories = batch.flatMap(({ directory }) => directory ?? []);
    const names = updateProjectNames(db, settings, directories);
    for (const refreshed of batch) store(db, refreshed, names);
    pruneListings(db);
  });
  for (const threadId of batch.flatMap(({ untidyThreads }) => untidyThreads)) repack(db, threadId);
  if (batch.some(({ isForgotten }) => isForgotten)) wipeLog(db);
}

function store(db: Db, refreshed: Refreshed, names: Map<string, string>): void {
  const { session, revision, rows, isForgotten, fault } = refreshed;
  const { settle, clearFault } = statements(db);
  // Another writer has added facts since they were read, or has already done this work.
  if (settle.run({ revision }).changes === 0) return;
  const path = `session ${session}`;
  clearFault.run({ path });
  if (fault === null) storeSession(db, session, rows, names);
  else db.insert(unreadablePaths).values({ path, reason: fault }).run();
  if (isForgotten) forgetSession(db, session);
}
