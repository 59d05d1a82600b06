import { parentPort, workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import { type FolderOptions, reportsFolderKeeper } from "@/lib/features/review/reports-folder";
import { keepInSync } from "@/lib/ingest/watch/keep-in-sync";
import type { WatcherStatus } from "@/lib/ingest/watch/status";
import type { Source } from "@/lib/settings/sources";
import { releaseMemory } from "@/lib/util/release-memory";

export interface WatcherData extends FolderOptions {
  givenSources: Source[];
}

export type WatcherMessage = Pick<WatcherStatus, "isPolling" | "settingsProblem">;

const QUIET_MS = 30_000;

const data = workerData as WatcherData;
const db = openArchive(data.dataFolder);
const keepReportsFolder = reportsFolderKeeper(db, data);

// Giving memory back also discards compiled code, which would halve the speed of a session that is under way.
let isBusy = false;
const quiet = setTimeout(() => {
  isBusy = false;
  void releaseMemory();
}, QUIET_MS).unref();

// A failure ends this thread with an error, and a large import ends it without one. The supervisor sees to both.
void keepInSync(db, {
  ...data,
  onImported: () => {
    isBusy = true;
    quiet.refresh();
  },
  onSwept: async (settings) => {
    await keepReportsFolder(settings);
    if (!isBusy) await releaseMemory();
  },
  onChecked: (status) => parentPort?.postMessage(status satisfies WatcherMessage),
});
