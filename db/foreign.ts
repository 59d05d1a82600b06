import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Database from "better-sqlite3";
import { withAddon } from "./addon";
import { applyLog } from "./write-ahead-log";

export interface ForeignDatabase {
  sqlite: Database.Database;
  /** Whether what was read so far comes from one state of the file. */
  isIntact(): boolean;
}

const MAX_BYTES_IN_MEMORY = 2 ** 30;

/**
 * Opens another program's database, and writes nothing to it or beside it. Merely read-only, SQLite would create the
 * `-wal` and `-shm` files, write to the second, and fail in a read-only folder.
 */
export function openForeign(path: string): ForeignDatabase {
  const sizeOf = (suffix: string): number => statSync(`${path}${suffix}`, { throwIfNoEntry: false })?.size ?? 0;
  const open = (source: string | Buffer): Database.Database =>
    withAddon(() => new Database(source, { readonly: true }));
  const { mtimeMs } = statSync(path);
  const isIntact = (): boolean => statSync(path).mtimeMs === mtimeMs;

  // At rest, the file holds everything, and is read without any lock.
  if (sizeOf("-wal") === 0) return { sqlite: open(`${pathToFileURL(path)}?immutable=1`), isIntact };
  // In use. A reader's shared lock holds up no writer.
  if (sizeOf("-shm") > 0) return { sqlite: open(`${pathToFileURL(path)}?readonly_shm=1`), isIntact: () => true };
  // A copy that lacks the log's index, which SQLite can only rebuild on disk.
  if (sizeOf("") + sizeOf("-wal") > MAX_BYTES_IN_MEMORY) {
    throw Object.assign(new Error(`${path}-shm is missing`), { code: "NO_LOG_INDEX" });
  }
  return { sqlite: open(applyLog(readFileSync(path), readFileSync(`${path}-wal`))), isIntact };
}
