import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Db } from "@/db/connection";
import { type ImportProgress, setNote } from "@/db/notes";
import { groupBy, maxBy, sumBy } from "@/lib/collections";
import { codeOf } from "@/lib/errors";
import { type Unreadable, unreadable } from "./discover";
import { type ImportJob, importBatches, newJob } from "./import-batches";
import type { PendingFile } from "./sweep";
import type { SyncOptions } from "./sync";
import { tuneEngine } from "./tune-engine";

const BATCH_BYTES = 16 * 2 ** 20;
const BATCH_FILES = 400;
/** Below this, a thread takes longer to start than it saves. */
const BYTES_PER_THREAD = 24 * 2 ** 20;
/** More would mostly wait for the write lock. */
const MAX_THREADS = 4;
/** Half of the default, at no cost in time. */
const HELPER_LIMITS = { maxYoungGenerationSizeMb: 24 };

/** Imports files, newest first, on as many threads as are worth starting. Returns those that could not be read. */
export async function importFiles(db: Db, pending: PendingFile[], options: SyncOptions): Promise<Unreadable[]> {
  // Set aside first, or every sweep would announce an import that reads nothing.
  const locked: Unreadable[] = [];
  const files = pending.filter((file) => canRead(file, locked));
  const job = newJob(batchesOf(files), options.settings);
  const totalBytes = sumBy(files, (file) => file.unreadBytes);
  const worthwhile = Math.min(availableParallelism(), MAX_THREADS, job.batches.length, totalBytes / BYTES_PER_THREAD);
  const script = options.workerScript;
  const restore = tuneEngine(worthwhile, maxBy(files, (file) => file.size)?.size ?? 0);
  const helpers = script ? Array.from({ length: worthwhile - 1 }, () => startHelper(script, db, job)) : [];

  const isLong = job.batches.length > 1 || totalBytes > BATCH_BYTES;
  const report = (progress: ImportProgress | null): void => {
    if (!isLong) return;
    setNote(db, "progress", progress && { ...progress, at: Date.now() });
    options.onProgress?.(progress ?? { doneBytes: totalBytes, totalBytes });
  };
  const own = (async () => {
    report({ doneBytes: 0, totalBytes });
    return importBatches(db, job, (doneBytes) => report({ doneBytes, totalBytes }));
  })();
  const failures = await Promise.all([own, ...helpers]).finally(restore);
  report(null);
  return [...locked, ...failures.flat()];
}

function canRead({ path }: PendingFile, locked: Unreadable[]): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch (error) {
    if (codeOf(error) !== "ENOENT") locked.push(unreadable(path, error));
    return false;
  }
}

async function startHelper(script: URL, db: Db, job: ImportJob): Promise<Unreadable[]> {
  const worker = new Worker(script, {
    workerData: { dataFolder: dirname(db.$client.name), job },
    resourceLimits: HELPER_LIMITS,
  });
  const [failures] = await once(worker, "message");
  return failures as Unreadable[];
}

function batchesOf(files: PendingFile[]): PendingFile[][] {
  const families = [...groupBy(files, (file) => file.kind.family).values()]
    .map((members) => ({ members, newest: maxBy(members, (file) => file.modifiedAt)?.modifiedAt ?? 0 }))
    .sort((a, b) => b.newest - a.newest);
  const batches: PendingFile[][] = [];
  let bytes = 0;
  for (const { members } of families) {
    const last = batches.at(-1);
    if (last && bytes < BATCH_BYTES && last.length < BATCH_FILES) {
      last.push(...members);
    } else {
      batches.push(members);
      bytes = 0;
    }
    bytes += sumBy(members, (file) => file.unreadBytes);
  }
  return batches;
}
