import { parentPort, workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import { sync } from "@/lib/ingest/sync";
import type { Source } from "@/lib/settings/sources";
import { throwToParent } from "@/lib/util/errors";

// A thread that brings the demo's archive up to date, once.

export interface CatchUpJob {
  dataFolder: string;
  givenSources: Source[];
}

const { dataFolder, givenSources } = workerData as CatchUpJob;
const db = openArchive(dataFolder);
sync(db, {
  givenSources,
  workerScript: new URL("./importer.js", import.meta.url),
  onProgress: (progress) => parentPort?.postMessage(progress),
}).then(() => db.$client.close(), throwToParent);
