import { join } from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import type { Db } from "./connection";
import journal from "./migrations/meta/_journal.json";

/** The number of migrations applied, kept in SQLite's `user_version`. */
const FORMAT = journal.entries.length;

function formatOf(db: Db): number {
  return db.$client.pragma("user_version", { simple: true }) as number;
}

/**
 * Applies Drizzle's migrations. Its own runner picks them before it takes the write lock,
 * so two processes that start together would both apply them.
 */
export function migrateArchive(db: Db): void {
  if (formatOf(db) === FORMAT) return;
  const migrationsFolder = join(process.env.TOKENTAB_ROOT ?? process.cwd(), "db/migrations");
  const migrations = readMigrationFiles({ migrationsFolder });
  db.$client.pragma("journal_mode = WAL");
  db.$client
    .transaction(() => {
      for (const migration of migrations.slice(formatOf(db))) db.$client.exec(migration.sql.join("\n"));
      db.$client.pragma(`user_version = ${FORMAT}`);
    })
    .immediate();
}
