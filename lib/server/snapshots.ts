import { type Db, folderOf, openArchive } from "@/db/connection";
import { getArchiveVersion } from "@/lib/query/cache/archive-version";

/** A connection that sees the archive as it was at `version`, for as long as it has readers. */
export interface Snapshot {
  db: Db;
  version: string;
  readers: number;
}

/**
 * Pages render asynchronously and overlap, so each needs a read that stays open. Those that begin on one version share
 * theirs, and a connection is used again, since it holds the days' totals: only a commit between two opens a second.
 */
export class Snapshots {
  private readonly all: Snapshot[] = [];

  constructor(private readonly latest: Db) {}

  /** The archive as it is now, until `end`. */
  take(end: AbortSignal): Snapshot {
    const version = getArchiveVersion(this.latest);
    const snapshot = this.all.find((one) => one.readers > 0 && one.version === version) ?? this.begin(version);
    snapshot.readers++;
    const leave = (): void => {
      if (--snapshot.readers === 0 && snapshot.db.$client.inTransaction) snapshot.db.$client.exec("COMMIT");
    };
    if (end.aborted) leave();
    else end.addEventListener("abort", leave);
    return snapshot;
  }

  close(): void {
    for (const { db } of this.all) db.$client.close();
  }

  private begin(version: string): Snapshot {
    let snapshot = this.all.find(({ readers }) => readers === 0);
    if (!snapshot) {
      snapshot = { db: openArchive(folderOf(this.latest)), version, readers: 0 };
      // A write here would hold the lock until the page has ended.
      snapshot.db.$client.pragma("query_only = ON");
      this.all.push(snapshot);
    }
    // SQLite takes the snapshot at the first read.
    snapshot.db.$client.exec("BEGIN; PRAGMA user_version");
    return Object.assign(snapshot, { version });
  }
}
