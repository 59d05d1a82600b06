import { parentPort, workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import { sync } from "@/lib/ingest/sync";
import type { CommandContext } from "@/lib/settings/context";
import { throwToParent } from "@/lib/util/errors";

// A thread that brings the demo's archive up to date, once.

const { dataFolder, givenSources } = workerData as CommandContext;
const db = openArchive(dataFolder);
sync(db, {
  givenSources,
  workerScript: new URL("./importer.js", import.meta.url),
  onProgress: (progress) => parentPort?.postMessage(progress),
}).then(() => db.$client.close(), throwToParent);
