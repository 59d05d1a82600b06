import type { Db } from "@/db/connection";
import { commit, fileRow } from "@/lib/archive/commit";
import { isCurrentRevision } from "@/lib/archive/settings";
import { clientNamed } from "@/lib/clients/registry";
import { codeOf } from "@/lib/util/errors";
import { type FoundFile, type Unreadable, unreadable } from "./discover";
import { type ImportJob, takeBatch, unreadBytesOf } from "./import-job";
import { type FileRead, readFile } from "./read-file";

export interface BatchRead {
  bytes: number;
  /** Those to analyse at once. One that copies another waits for the import's end, since each further copy would undo it. */
  sessions: Set<string>;
  failures: Unreadable[];
}

/** Takes a job's next batch, and commits its facts. Null once none is left, or the settings have changed. */
export function readNextBatch(db: Db, job: ImportJob): BatchRead | null {
  const batch = takeBatch(job);
  const { settings, revision } = job.held;
  if (!batch || !isCurrentRevision(db, revision)) return null;
  const read: BatchRead = { bytes: unreadBytesOf(batch), sessions: new Set(), failures: [] };
  const copies = new Set<string>();
  for (let queue: FoundFile[] = batch; queue.length > 0; ) {
    const reads = queue.flatMap((file) => tryRead(db, file, settings.storeRequestText, read.failures) ?? []);
    const done = reads.length > 0 ? commit(db, revision, reads) : null;
    if (!done) break;
    for (const { session, sharesMore } of done.changes) (sharesMore ? copies : read.sessions).add(session);
    queue = [...done.overtaken, ...done.stored.filter(({ cursor }) => !cursor.isFinished)].map(({ file }) => file);
  }
  for (const session of copies) read.sessions.delete(session);
  return read;
}

function tryRead(db: Db, file: FoundFile, keepsText: boolean, failures: Unreadable[]): FileRead | null {
  const client = clientNamed(file.client);
  const previous = fileRow(db, file.path);
  try {
    return client ? readFile(file, client, previous, keepsText) : null;
  } catch (error) {
    if (codeOf(error) !== "ENOENT") failures.push(unreadable(file.path, error));
    return null;
  }
}
