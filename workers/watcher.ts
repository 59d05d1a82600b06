import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import type { ImportProgress } from "@/db/notes";
import { resolveSources, type Source } from "@/lib/ingest/sources";
import { sync } from "@/lib/ingest/sync";
import { readSettings } from "@/lib/settings/file";

export interface WatcherData {
  dataFolder: string;
  givenSources: Source[];
}

export interface WatcherMessage {
  progress: ImportProgress;
}

const SWEEP_MS = 1_000;

const { dataFolder, givenSources } = workerData as WatcherData;
const db = openArchive(dataFolder);
const workerScript = new URL("./importer.js", import.meta.url);

for (;;) {
  const settings = readSettings(dataFolder);
  const onProgress = (progress: ImportProgress): void => parentPort?.postMessage({ progress } satisfies WatcherMessage);
  await sync(db, { sources: resolveSources(givenSources, settings), settings, workerScript, onProgress });
  await sleep(SWEEP_MS);
}
