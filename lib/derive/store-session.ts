import { eq, inArray, or, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { threads } from "@/db/schema/facts";
import { runs, sessions } from "@/db/schema/sessions";
import { listings } from "@/db/schema/setup";
import { perConnection, prepareInsert } from "@/db/statements";
import type { Settings } from "@/lib/settings/schema";
import { updateProjectNames } from "./project-names";
import { ROLLUPS } from "./rollups";
import type { RunRow } from "./run-row";
import type { DerivedRow } from "./session-rows";

const statements = perConnection((db) => {
  const session = sql.placeholder("session");
  const threadIds = db.select({ id: threads.id }).from(threads).where(eq(threads.session, session));
  const rollupTables = ROLLUPS.map(({ table }) => table);
  const inserts = new Map<SQLiteTable, (row: object) => void>();
  for (const table of [sessions, ...rollupTables]) inserts.set(table, prepareInsert<SQLiteTable>(db, table));
  inserts.set(listings, prepareInsert<SQLiteTable>(db, listings, { ifAbsent: true }));
  return {
    inserts,
    insertRun: prepareInsert(db, runs),
    deleteSession: db.delete(sessions).where(eq(sessions.id, session)).prepare(),
    // A run may have left this session, or have come from another.
    deleteRuns: db
      .delete(runs)
      .where(or(eq(runs.session, session), inArray(runs.id, threadIds)))
      .returning({ id: runs.id })
      .prepare(),
    deleteOfRun: rollupTables.map((table) =>
      db
        .delete(table)
        .where(eq(table.runId, sql.placeholder("id")))
        .prepare(),
    ),
  };
});

/** Replaces all that was derived from a session, but for its runs, which wait for their project's name. */
export function storeSession(db: Db, session: string, rows: Iterable<DerivedRow>): RunRow[] {
  const { inserts, deleteSession, deleteRuns, deleteOfRun } = statements(db);
  deleteSession.run({ session });
  for (const run of deleteRuns.all({ session })) for (const deletion of deleteOfRun) deletion.run(run);
  const runRows: RunRow[] = [];
  for (const { table, row } of rows) {
    if (table === runs) runRows.push(row as RunRow);
    else inserts.get(table)?.(row);
  }
  return runRows;
}

export function storeRuns(db: Db, settings: Settings, rows: readonly RunRow[]): void {
  const names = updateProjectNames(
    db,
    settings,
    rows.map(({ directory }) => directory),
  );
  for (const run of rows) statements(db).insertRun({ ...run, project: names.get(run.directory) ?? run.directory });
}
