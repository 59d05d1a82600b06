import type { Db } from "@/db/connection";
import { clientNamed } from "@/lib/clients/registry";
import { sumBy } from "@/lib/collections";
import { refreshSessions } from "@/lib/derive/refresh";
import { codeOf } from "@/lib/errors";
import type { Settings } from "@/lib/settings/schema";
import { commitReads, fileRow } from "./commit";
import { type FoundFile, type Unreadable, unreadable } from "./discover";
import { type FileRead, readFile } from "./read-file";
import type { PendingFile } from "./sweep";

/** An import, as each thread that takes part in it sees it. */
export interface ImportJob {
  batches: PendingFile[][];
  settings: Settings;
  /** In shared memory: the next batch to take, and the bytes done. */
  counters: BigInt64Array;
}

const [NEXT_BATCH, DONE_BYTES] = [0, 1];

export function newJob(batches: PendingFile[][], settings: Settings): ImportJob {
  return { batches, settings, counters: new BigInt64Array(new SharedArrayBuffer(2 * BigInt64Array.BYTES_PER_ELEMENT)) };
}

/** Takes batches until none is left. Threads share nothing else: each reads, analyses and writes for itself. */
export function importBatches(db: Db, job: ImportJob, onBatch?: (doneBytes: number) => void): Unreadable[] {
  const failures: Unreadable[] = [];
  const take = (): PendingFile[] | undefined => job.batches[Number(Atomics.add(job.counters, NEXT_BATCH, 1n))];
  for (let batch = take(); batch; batch = take()) {
    const affected = new Set<string>();
    for (let queue: FoundFile[] = batch; queue.length > 0; ) {
      const reads = queue.flatMap((file) => tryRead(db, file, job.settings, failures) ?? []);
      queue = reads.length > 0 ? commitReads(db, reads, affected) : [];
    }
    refreshSessions(db, job.settings, [...affected]);
    const bytes = sumBy(batch, (file) => file.unreadBytes);
    const doneBytes = Number(Atomics.add(job.counters, DONE_BYTES, BigInt(bytes))) + bytes;
    onBatch?.(doneBytes);
  }
  return failures;
}

function tryRead(db: Db, file: FoundFile, settings: Settings, failures: Unreadable[]): FileRead | null {
  const client = clientNamed(file.client);
  const previous = fileRow(db, file.path);
  try {
    return client ? readFile(file, client, previous, settings.storeRequestText) : null;
  } catch (error) {
    if (codeOf(error) !== "ENOENT") failures.push(unreadable(file.path, error));
    return null;
  }
}
