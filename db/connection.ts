import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { codeOf } from "@/lib/errors";
import { withAddon } from "./addon";
import { migrateArchive } from "./migrate";

export type Db = BetterSQLite3Database & { $client: Database.Database };

/** Writers take turns in short transactions, but a migration's backup can hold the others up for a while. */
const BUSY_TIMEOUT_MS = 60_000;

export function archivePath(dataFolder: string): string {
  return join(dataFolder, "tokentab.db");
}

/** Opens the archive, creating or migrating it as needed. */
export function openArchive(dataFolder: string): Db {
  const path = archivePath(dataFolder);
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  createPrivately(path);
  const db = drizzle(
    withAddon(() => new Database(path, { timeout: BUSY_TIMEOUT_MS })),
    { casing: "snake_case" },
  );
  migrateArchive(db);
  db.$client.pragma("synchronous = NORMAL");
  return db;
}

/** SQLite would make the file readable by all; its journals then copy the mode. */
function createPrivately(path: string): void {
  try {
    // Only ever a new file: closing a descriptor of an open archive would drop this process's locks on it.
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

/** Takes the write lock at once, so that what `work` reads still holds when it writes. */
export function writing<Result>(db: Db, work: () => Result): Result {
  return db.$client.transaction(work).immediate();
}

/** Several reads of one state of the archive. */
export function reading<Result>(db: Db, work: () => Result): Result {
  return db.$client.transaction(work).deferred();
}
