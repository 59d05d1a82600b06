import { parentPort, workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import type { ImportProgress } from "@/db/notes";
import type { Source } from "@/lib/ingest/sources";
import { keepInSync } from "@/lib/watch/keep-in-sync";

export interface WatcherData {
  dataFolder: string;
  givenSources: Source[];
}

export type WatcherMessage = { progress: ImportProgress } | { isPolling: boolean };

const data = workerData as WatcherData;
const post = (message: WatcherMessage): void => parentPort?.postMessage(message);

await keepInSync(openArchive(data.dataFolder), {
  ...data,
  workerScript: new URL("./importer.js", import.meta.url),
  onProgress: (progress) => post({ progress }),
  onChecked: (isPolling) => post({ isPolling }),
});
