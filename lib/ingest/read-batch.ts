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
  /** Those that are now stale. */
  sessions: Set<string>;
  failures: Unreadable[];
}

/** Takes a job's next batch, and commits its facts. Null once none is left, or the settings have changed. */
export function readNextBatch(db: Db, job: ImportJob): BatchRead | null {
  const batch = takeBatch(job);
  const { settings, revision } = job.held;
  if (!batch || !isCurrentRevision(db, revision)) return null;
  const read: BatchRead = { bytes: unreadBytesOf(batch), sessions: new Set(), failures: [] };
  for (let queue: FoundFile[] = batch; queue.length > 0; ) {
    const reads = queue.flatMap((file) => tryRead(db, file, settings.storeRequestText, read.failures) ?? []);
    const done = reads.length > 0 ? commit(db, revision, reads) : null;
    if (!done) break;
    for (const session of done.sessions) read.sessions.add(session);
    queue = [...done.overtaken, ...done.stored.filter(({ cursor }) => !cursor.isFinished)].map(({ file }) => file);
  }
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
