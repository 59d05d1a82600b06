import { on } from "node:events";
import { accessSync, constants } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Db, folderOf } from "@/db/connection";
import { type ImportProgress, setNote } from "@/db/notes";
import { refreshSessions } from "@/lib/archive/derive/refresh";
import type { HeldSettings } from "@/lib/archive/settings";
import { ROLLUPS } from "@/lib/features/rollups";
import { codeOf } from "@/lib/util/errors";
import { type Unreadable, unreadable } from "./discover";
import { type ImportJob, newJob, unreadBytesOf } from "./import-job";
import { type BatchRead, readNextBatch } from "./read-batch";
import type { PendingFile } from "./sweep";

/** Less is over before anyone could watch its progress. */
const LONG_IMPORT = { bytes: 16 * 2 ** 20, files: 400 };
/** Below this, a thread takes longer to start than it saves. */
const BYTES_PER_THREAD = 24 * 2 ** 20;
/** More would wait for the one that analyses. */
const MAX_THREADS = 4;

/**
 * Imports files, newest first, and returns those that could not be read.
 * Workers read and this thread analyses: none warms up for both jobs, and memory holds one session at a time.
 */
export async function importFiles(
  db: Db,
  pending: PendingFile[],
  held: HeldSettings,
  options: { workerScript?: URL; onProgress?: (progress: ImportProgress) => void },
): Promise<Unreadable[]> {
  const { workerScript } = options;
  // Set aside first, or every sweep would announce an import that reads nothing.
  const failures: Unreadable[] = [];
  const files = pending.filter((file) => canRead(file, failures));
  const job = newJob(files, held);
  const progress = { doneBytes: 0, totalBytes: unreadBytesOf(files) };
  const isLong = files.length > LONG_IMPORT.files || progress.totalBytes > LONG_IMPORT.bytes;
  const report = (note: ImportProgress | null): void => {
    if (!isLong) return;
    setNote(db, "progress", note && { ...note, at: Date.now() });
    options.onProgress?.({ ...progress });
  };
  const analyse = (read: BatchRead): void => {
    refresh(db, held, [...read.sessions]);
    failures.push(...read.failures);
    progress.doneBytes += read.bytes;
    report(progress.doneBytes < progress.totalBytes ? progress : null);
  };

  const threads = Math.min(
    availableParallelism(),
    MAX_THREADS,
    job.batches.length,
    progress.totalBytes / BYTES_PER_THREAD,
  );
  report(progress);
  if (workerScript && threads >= 2) {
    await Promise.all(Array.from({ length: threads - 1 }, () => readInWorker(workerScript, db, job, analyse)));
  } else {
    for (let read = readNextBatch(db, job); read; read = readNextBatch(db, job)) {
      analyse(read);
      await nextTurn();
    }
  }
  // A change of settings has cut it short.
  if (progress.doneBytes < progress.totalBytes) report(null);
  return failures;
}

export function refresh(db: Db, held: HeldSettings, sessions: readonly string[]): void {
  refreshSessions(db, { ...held, rollups: ROLLUPS }, sessions);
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

async function readInWorker(script: URL, db: Db, job: ImportJob, onRead: (read: BatchRead) => void): Promise<void> {
  const workerData = { dataFolder: folderOf(db), job };
  const worker = new Worker(script, { workerData });
  for await (const [read] of on(worker, "message", { close: ["exit"] })) onRead(read);
}
