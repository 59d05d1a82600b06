import type { Db } from "@/db/connection";
import type { ImportProgress } from "@/db/notes";
import { applyChosenNames } from "@/lib/derive/project-names";
import { markOutdated, staleSessionIds } from "@/lib/derive/stale";
import type { Settings } from "@/lib/settings/schema";
import { discover, type FoundFile, type Unreadable } from "./discover";
import { noteFirstImports } from "./first-import";
import type { Source } from "./sources";
import { findPending, noteUnreadable } from "./sweep";

export interface SyncOptions {
  sources: readonly Source[];
  settings: Settings;
  /** The built `workers/importer.ts`. Without it, everything is imported on the calling thread. */
  workerScript?: URL;
  onProgress?: (progress: ImportProgress) => void;
}

export interface SyncResult {
  found: FoundFile[];
  importedFiles: number;
  unreadable: Unreadable[];
}

/** Brings the archive up to date with some folders. What only an import needs is loaded when there is one. */
export async function sync(db: Db, options: SyncOptions): Promise<SyncResult> {
  const { sources, settings } = options;
  markOutdated(db, settings);
  applyChosenNames(db, settings);

  const found = discover(sources);
  const pending = findPending(db, found);
  let failures: Unreadable[] = [];
  if (pending.length > 0) {
    noteFirstImports(db, found.files, Date.now());
    const { importFiles } = await import("./import-files");
    failures = await importFiles(db, pending, options);
  }
  const unreadable = [...found.unreadable, ...failures];
  noteUnreadable(db, found.roots, unreadable);

  // Left by a crash, a new price, or another process that is still at work.
  const stale = staleSessionIds(db);
  if (stale.length > 0) {
    const { refreshSessions } = await import("@/lib/derive/refresh");
    refreshSessions(db, settings, stale);
  }
  return { found: found.files, importedFiles: pending.length - failures.length, unreadable };
}
