import type { Db } from "@/db/connection";
import { getNote, type ImportProgress } from "@/db/notes";
import { applyChosenNames } from "@/lib/derive/project-names";
import { markOutdated, staleSessionIds } from "@/lib/derive/stale";
import type { Settings } from "@/lib/settings/schema";
import { type Discovery, type FoundFile, type Place, placesOf, type Unreadable } from "./discover";
import { noteFirstImports } from "./first-import";
import { isLargeWork } from "./large-work";
import type { Source } from "./sources";
import { noteUnreadable, sweep } from "./sweep";

export interface SyncOptions {
  sources: readonly Source[];
  settings: Settings;
  /** Look only at these places within the sources. */
  only?: readonly Place[];
  /** The built `workers/importer.ts`. Without it, everything is imported on the calling thread. */
  workerScript?: URL;
  onProgress?: (progress: ImportProgress) => void;
  /** For a process that lives on, and would never give back the memory that a large import takes. */
  leavesLargeWork?: boolean;
}

export interface SyncResult {
  found: Discovery;
  /** Those that had something new and could be read. */
  imported: FoundFile[];
  /** The time taken to find out what was new. */
  searchMs: number;
  /** There was too much to do, by `leavesLargeWork`, and none of it was done. */
  isLeft: boolean;
}

/** A round can be overtaken by another writer. One that never stops writing finishes its own work. */
const REFRESH_ROUNDS = 5;

/** Brings the archive up to date with some folders. What only an import needs is loaded when there is one. */
export async function sync(db: Db, options: SyncOptions): Promise<SyncResult> {
  const { sources, settings } = options;
  markOutdated(db, settings);
  applyChosenNames(db, settings);
  if ((getNote(db, "keepsRequestText") ?? true) !== settings.storeRequestText) {
    const { switchRequestText } = await import("@/lib/archive/request-text");
    switchRequestText(db, settings);
  }

  const startedAt = Date.now();
  const { found, pending } = sweep(db, options.only ?? placesOf(sources));
  const searchMs = Date.now() - startedAt;
  if (options.leavesLargeWork && isLargeWork(db, pending)) return { found, imported: [], searchMs, isLeft: true };

  let failures: Unreadable[] = [];
  if (pending.length > 0) {
    noteFirstImports(db, pending, Date.now());
    const { importFiles } = await import("./import-files");
    failures = await importFiles(db, pending, options);
  }
  noteUnreadable(db, found.roots, [...found.unreadable, ...failures]);

  // Left by a crash, a new price, or another process that is still at work.
  for (let round = 0; round < REFRESH_ROUNDS; round++) {
    const stale = staleSessionIds(db);
    if (stale.length === 0) break;
    const { refreshSessions } = await import("@/lib/derive/refresh");
    refreshSessions(db, settings, stale);
  }
  const failed = new Set(failures.map(({ path }) => path));
  return { found, imported: pending.filter(({ path }) => !failed.has(path)), searchMs, isLeft: false };
}
