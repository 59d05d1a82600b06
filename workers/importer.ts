import { parentPort, workerData } from "node:worker_threads";
import { openArchive } from "@/db/connection";
import { type ImportJob, importBatches } from "@/lib/ingest/import-batches";

// An extra thread for a large import.

const { dataFolder, job } = workerData as { dataFolder: string; job: ImportJob };
const db = openArchive(dataFolder);
const failures = importBatches(db, job);
db.$client.close();
parentPort?.postMessage(failures);
