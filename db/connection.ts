import { chmodSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { memoize } from "@/lib/util/collections";
import { codeOf } from "@/lib/util/errors";
import { withAddon } from "./addon";
import { damagedArchive, isDamage } from "./damage";
import { migrateArchive } from "./migrate";
import { createPrivateFile } from "./private-file";

export type Db = BetterSQLite3Database & { $client: Database.Database };

/** Writers take turns in short transactions, but a migration's backup can hold the others up for a while. */
const BUSY_TIMEOUT_MS = 60_000;
const OWN_FILES = /^(?:tokentab\.db|settings\.json)/;

export function archivePath(dataFolder: string): string {
  return join(dataFolder, "tokentab.db");
}

export function folderOf(db: Db): string {
  return dirname(db.$client.name);
}

/** Opens the archive, creating or migrating it as needed. */
export function openArchive(dataFolder: string): Db {
  const path = archivePath(dataFolder);
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  // A folder that also holds other things keeps the mode that its owner gave it.
  if (createPrivateFile(path) && readdirSync(dataFolder).every((name) => OWN_FILES.test(name))) {
    chmodSync(dataFolder, 0o700);
  }
  const sqlite = withAddon(() => new Database(path, { timeout: BUSY_TIMEOUT_MS }));
  try {
    migrateArchive(sqlite);
    useWriteAheadLog(sqlite);
  } catch (error) {
    sqlite.close();
    throw isDamage(error) ? damagedArchive(path) : error;
  }
  sqlite.pragma("synchronous = NORMAL");
  // Each checkpoint waits for the disk twice, and the default would take one at every commit of an import.
  sqlite.pragma("wal_autocheckpoint = 8000");
  // In kilobytes, and a quarter of the default: the system caches the file too, and does not hold on to it.
  sqlite.pragma("cache_size = -4000");
  // What the user asks to forget must not linger in free pages.
  sqlite.pragma("secure_delete = ON");
  return drizzle(sqlite, { casing: "snake_case" });
}

/** This switch does not wait for another writer as other statements do, so it is tried again once that one is done. */
function useWriteAheadLog(sqlite: Database.Database): void {
  try {
    sqlite.pragma("journal_mode = WAL");
  } catch (error) {
    if (codeOf(error) !== "SQLITE_BUSY") throw error;
    sqlite.exec("BEGIN IMMEDIATE; COMMIT");
    useWriteAheadLog(sqlite);
  }
}

const transactionOf = memoize((db: Db) => db.$client.transaction((work: () => unknown) => work()));

/** Takes the write lock at once, so that what `work` reads still holds when it writes. */
export function writing<Result>(db: Db, work: () => Result): Result {
  return transactionOf(db).immediate(work) as Result;
}

/** Several reads of one state of the archive. */
export function reading<Result>(db: Db, work: () => Result): Result {
  return transactionOf(db).deferred(work) as Result;
}

/** False if a read is in the way. It waits little: it holds the write lock, for which that reader's thread may wait. */
export function emptyLog({ $client: sqlite }: Db): boolean {
  sqlite.pragma("busy_timeout = 2000");
  const isBlocked = sqlite.pragma("wal_checkpoint(TRUNCATE)", { simple: true });
  sqlite.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  return !isBlocked;
}
