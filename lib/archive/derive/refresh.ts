import { eq, sql } from "drizzle-orm";
import { type Db, reading, writing } from "@/db/connection";
import { getNote } from "@/db/notes";
import { failedAnalyses, owners, staleSessions } from "@/db/schema/facts";
import { perConnection, prepareInsert } from "@/db/statements";
import { createPricer } from "@/lib/analysis/prices/pricer";
import { sumBy } from "@/lib/util/collections";
import { codeOf, messageOf, UserError } from "@/lib/util/errors";
import { forgetSession } from "../privacy/forget";
import { getForgottenBy } from "../privacy/forgotten-projects";
import { repack } from "../repack";
import { type HeldSettings, isCurrentRevision } from "../settings";
import { type Derived, type DeriveOptions, deriveSession, NOTHING_DERIVED } from "./derive-session";
import type { Rollup } from "./rollup";
import type { RunRow } from "./run-row";
import { storeRuns, storeSession } from "./store-session";

export interface RefreshOptions extends HeldSettings {
  rollups: readonly Rollup[];
}

interface Refreshed extends Derived {
  session: string;
  /** Of the facts that the rows come from. */
  revision: number;
  failure?: { message: string; stack?: string };
}

/** Bounds the rows that wait in memory, and the time for which the write lock is held. */
const ROWS_PER_WRITE = 10_000;

/** More than this change together only when history is analysed again, as after a new price. */
const MOST_LIVE_SESSIONS = 50;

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
  clearFailure: db
    .delete(failedAnalyses)
    .where(eq(failedAnalyses.session, sql.placeholder("session")))
    .prepare(),
  insertOwner: prepareInsert(db, owners, { ifAbsent: true }),
}));

/** Rebuilds what is derived from those of the sessions that are stale. They stay so if the settings change meanwhile. */
export function refreshSessions(db: Db, options: RefreshOptions, ids: readonly string[]): void {
  const deriveOptions = {
    ...options,
    price: createPricer(options.settings.prices),
    forgottenBy: getForgottenBy(db),
    mayBeLive: ids.length <= MOST_LIVE_SESSIONS,
  };
  const waiting: Refreshed[] = [];
  let rowCount = 0;
  for (const session of ids) {
    if (waiting.length === 0 && !isCurrentRevision(db, options.revision)) return;
    const refreshed = reading(db, () => refresh(db, session, deriveOptions));
    if (!refreshed) continue;
    waiting.push(refreshed);
    rowCount += sumBy(refreshed.update.runs, ({ tables }) => sumBy(tables.values(), (rows) => rows.length));
    // Owners are stored at once, for the other sessions that share those facts.
    if (rowCount < ROWS_PER_WRITE && refreshed.owners.length === 0) continue;
    write(db, options, waiting.splice(0));
    rowCount = 0;
  }
  if (waiting.length > 0) write(db, options, waiting);
}

function refresh(db: Db, session: string, options: DeriveOptions): Refreshed | null {
  const revision = statements(db).revision.get({ session })?.revision;
  if (revision === undefined) return null;
  try {
    return { session, revision, ...deriveSession(db, session, options) };
  } catch (error) {
    if (codeOf(error)?.startsWith("SQLITE")) throw error;
    // One session must not keep all the others out.
    const stack = error instanceof Error && !(error instanceof UserError) ? error.stack : undefined;
    return { session, revision, ...NOTHING_DERIVED, failure: { message: messageOf(error), stack } };
  }
}

function write(db: Db, { settings, revision, rollups }: RefreshOptions, batch: readonly Refreshed[]): void {
  writing(db, () => {
    if (!isCurrentRevision(db, revision)) return;
    const runs = batch.flatMap((refreshed) => store(db, refreshed, rollups));
    storeRuns(db, settings, runs);
    for (const { shared } of rollups) shared?.deleteUnused(db);
  });
  for (const threadId of batch.flatMap(({ untidyThreads }) => untidyThreads)) repack(db, threadId);
}

function store(db: Db, refreshed: Refreshed, rollups: readonly Rollup[]): RunRow[] {
  const { session, revision, update, failure, forgottenEntries } = refreshed;
  const { settle, clearFailure, insertOwner } = statements(db);
  // Another writer has added facts since they were read, or has already done this work.
  if (settle.run({ revision }).changes === 0) return [];
  clearFailure.run({ session });
  if (failure) {
    db.insert(failedAnalyses)
      .values({ session, ...failure })
      .run();
    // Its last good rows stay, unless they may hold what has been erased.
    return getNote(db, "erasures") ? storeSession(db, session, update, rollups) : [];
  }
  for (const owner of refreshed.owners) insertOwner(owner);
  const runs = storeSession(db, session, update, rollups);
  if (forgottenEntries.length > 0) forgetSession(db, session, forgottenEntries);
  return runs;
}
