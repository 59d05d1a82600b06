import type { HeldSettings } from "@/lib/archive/settings";
import { groupBy, maxBy, sumBy } from "@/lib/util/collections";
import type { PendingFile } from "./sweep";

/** An import, as each thread that takes part in it sees it. */
export interface ImportJob {
  batches: PendingFile[][];
  held: HeldSettings;
  /** In shared memory: how many batches have been taken. */
  taken: Int32Array;
}

/** A commit rewrites most of an index, so batches are large. They shrink near the end, so that threads finish together. */
const BATCH = { maxBytes: 48 * 2 ** 20, minBytes: 4 * 2 ** 20, shareOfRest: 1 / 8, maxFiles: 400 };

export function newJob(files: PendingFile[], { settings, revision }: HeldSettings): ImportJob {
  const taken = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  return { batches: batchesOf(files), held: { settings, revision }, taken };
}

export function takeBatch({ batches, taken }: ImportJob): PendingFile[] | undefined {
  return batches[Atomics.add(taken, 0, 1)];
}

export function unreadBytesOf(files: readonly PendingFile[]): number {
  return sumBy(files, (file) => file.unreadBytes);
}

/** Newest first, with each family in one batch. */
function batchesOf(files: PendingFile[]): PendingFile[][] {
  const families = [...groupBy(files, (file) => file.kind.family).values()]
    .map((members) => ({ members, newest: maxBy(members, (file) => file.modifiedAt)?.modifiedAt ?? 0 }))
    .sort((a, b) => b.newest - a.newest);
  const batches: PendingFile[][] = [];
  let rest = unreadBytesOf(files);
  let room = 0;
  for (const { members } of families) {
    const last = batches.at(-1);
    if (last && room > 0 && last.length < BATCH.maxFiles) {
      last.push(...members);
    } else {
      batches.push(members);
      room = Math.min(BATCH.maxBytes, Math.max(BATCH.minBytes, rest * BATCH.shareOfRest));
    }
    room -= unreadBytesOf(members);
    rest -= unreadBytesOf(members);
  }
  return batches;
}
