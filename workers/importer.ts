import { parentPort, workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import type { ImportJob } from "@/lib/ingest/import-job";
import { readNextBatch } from "@/lib/ingest/read-batch";
import { throwToParent } from "@/lib/util/errors";

// An extra thread that reads files for a large import.

const { dataFolder, job } = workerData as { dataFolder: string; job: ImportJob };
const db = openArchive(dataFolder);
try {
  for (let read = readNextBatch(db, job); read; read = readNextBatch(db, job)) parentPort?.postMessage(read);
} catch (error) {
  throwToParent(error);
}
db.$client.close();
