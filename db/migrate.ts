import { join } from "node:path";
import type Database from "better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { UserError } from "@/lib/util/errors";
import { packageRoot } from "@/lib/util/package-root";
import { backUp } from "./backup";
import { checkIntegrity, damagedArchive } from "./damage";
import journal from "./migrations/meta/_journal.json";

export interface Migrations {
  folder: string;
  /** An archive's format is the number of migrations that it has had, kept in SQLite's `user_version`. */
  count: number;
}

function ownMigrations(): Migrations {
  return { folder: join(packageRoot(), "db/migrations"), count: journal.entries.length };
}

/** Refuses, without writing to it, a file that is from a newer version or from another program. */
function formatOf(sqlite: Database.Database, latest: number): number {
  const query = "SELECT user_version AS format, EXISTS (SELECT 1 FROM sqlite_schema) AS used FROM pragma_user_version";
  const { format, used } = sqlite.prepare(query).get() as { format: number; used: number };
  if (format > latest) {
    throw new UserError(`${sqlite.name} was written by a newer tokentab. It was left as it is: upgrade to open it.`);
  }
  if (format <= 0 && used) throw damagedArchive(sqlite.name);
  return format;
}

/**
 * Applies Drizzle's migrations, all or none, after a backup. Drizzle's own runner picks them
 * before it takes the write lock, so two processes that start together would both apply them.
 */
export function migrateArchive(sqlite: Database.Database, { folder, count } = ownMigrations()): void {
  const format = formatOf(sqlite, count);
  if (format === count) return;
  if (format > 0) {
    checkIntegrity(sqlite);
    backUp(sqlite, `${sqlite.name}.format-${format}.${Date.now()}-${process.pid}.backup`);
  }
  const migrations = readMigrationFiles({ migrationsFolder: folder });
  const migrate = sqlite.transaction(() => {
    for (const migration of migrations.slice(formatOf(sqlite, count), count)) sqlite.exec(migration.sql.join("\n"));
    sqlite.pragma(`user_version = ${count}`);
  });
  migrate.immediate();
}
