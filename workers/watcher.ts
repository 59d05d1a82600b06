import { parentPort, workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import type { ImportProgress } from "@/db/notes";
import type { Source } from "@/lib/ingest/sources";
import { type FolderOptions, reportsFolderKeeper } from "@/lib/review/reports-folder";
import { keepInSync } from "@/lib/watch/keep-in-sync";

export interface WatcherData extends FolderOptions {
  givenSources: Source[];
}

export type WatcherMessage = { progress: ImportProgress } | { isPolling: boolean };

const data = workerData as WatcherData;
const post = (message: WatcherMessage): void => parentPort?.postMessage(message);

const db = openArchive(data.dataFolder);

// A failure ends this thread with an error, and the supervisor starts another.
void keepInSync(db, {
  ...data,
  workerScript: new URL("./importer.js", import.meta.url),
  onProgress: (progress) => post({ progress }),
  onSwept: reportsFolderKeeper(db, data),
  onChecked: (isPolling) => post({ isPolling }),
});
