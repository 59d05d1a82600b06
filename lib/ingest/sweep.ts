import { and, eq, inArray } from "drizzle-orm";
import { type Db, reading, writing } from "@/db/connection";
import { isUnder } from "@/db/paths";
import { files, isCurrent, packs, threads, unreadablePaths } from "@/db/schema/facts";
import { perConnection } from "@/db/statements";
import { markStale } from "@/lib/archive/derive/stale";
import { getIsForgottenFile } from "@/lib/archive/privacy/forgotten-files";
import { clientNamed } from "@/lib/clients/registry";
import { type Discovery, discover, type FoundFile, type SourcePath, type Unreadable } from "./discover";

export interface PendingFile extends FoundFile {
  unreadBytes: number;
}

export interface Sweep {
  found: Discovery;
  /** The files with something new. */
  pending: PendingFile[];
}

type KnownFile = Pick<typeof files.$inferSelect, "id" | "status" | "source" | "size" | "modifiedAt" | "parserVersion">;

const lookups = perConnection(({ $client: sqlite }) => {
  const byPath = "FROM files WHERE path = ? AND status != 'replaced'";
  return {
    // Nearly every file is as it was, and to hear that costs half as much as to fetch its row.
    unchanged: sqlite
      .prepare<unknown[], number>(
        `SELECT id ${byPath} AND status = 'present'
         AND size = ? AND modified_at = ? AND parser_version >= ? AND source = coalesce(?, source)`,
      )
      .pluck(),
    known: sqlite.prepare<[string], KnownFile>(
      `SELECT id, status, source, size, modified_at AS modifiedAt, parser_version AS parserVersion ${byPath}`,
    ),
  };
});

/** Compares what is on disk with what was read, and notes the files that are gone, back or under a new name. */
export function sweep(db: Db, places: readonly SourcePath[]): Sweep {
  const { unchanged, known } = lookups(db);
  const pending: PendingFile[] = [];
  const updates: (() => void)[] = [];
  const isForgotten = getIsForgottenFile(db);
  const seen = new Set<number>();

  const compare = (file: FoundFile): void => {
    const parserVersion = clientNamed(file.client)?.parserVersion ?? 0;
    const name = file.source.isNamed ? file.source.name : null;
    const id = unchanged.get(file.path, file.size, file.modifiedAt, parserVersion, name);
    if (id !== undefined) return void seen.add(id);

    const row = known.get(file.path);
    if (!row && isForgotten(file)) return;
    if (!row || row.parserVersion < parserVersion) pending.push({ ...file, unreadBytes: file.size });
    else if (row.size !== file.size || row.modifiedAt !== file.modifiedAt) {
      // A file that has not grown is read again whole, but a database only in its changed rows.
      const otherwise = file.kind.layout === "database" ? 0 : file.size;
      pending.push({ ...file, unreadBytes: file.size > row.size ? file.size - row.size : otherwise });
    }
    if (!row) return;
    seen.add(row.id);
    if (row.status === "missing") updates.push(() => setStatus(db, row.id, "present"));
    if (name !== null && row.source !== name) updates.push(() => rename(db, row.id, name));
  };

  const found = reading(db, () => {
    const discovery = discover(places, compare);
    for (const id of discovery.roots.flatMap((root) => presentUnder(db, root))) {
      if (!seen.has(id)) updates.push(() => setStatus(db, id, "missing"));
    }
    return discovery;
  });
  if (updates.length > 0) {
    writing(db, () => {
      for (const update of updates) update();
    });
  }
  return { found, pending };
}

function presentUnder(db: Db, { path }: SourcePath): number[] {
  const isPresent = and(isCurrent, eq(files.status, "present"), isUnder(files.path, path));
  const { sql, params } = db.select({ id: files.id }).from(files).where(isPresent).toSQL();
  return db.$client.prepare<unknown[], number>(sql).pluck().all(params);
}

function setStatus(db: Db, id: number, status: "present" | "missing"): void {
  db.update(files)
    .set({ status })
    .where(and(eq(files.id, id), isCurrent))
    .run();
}

function rename(db: Db, fileId: number, source: string): void {
  db.update(files).set({ source }).where(eq(files.id, fileId)).run();
  const inFile = db.select({ id: packs.threadId }).from(packs).where(eq(packs.fileId, fileId));
  const renamed = db.update(threads).set({ source }).where(inArray(threads.id, inFile)).returning().all();
  for (const { session } of renamed) markStale(db, session);
}

/** Replaces the list of what could not be read under some folders. Writes only a change, since pages refresh on any. */
export function noteUnreadable(db: Db, roots: readonly SourcePath[], failures: readonly Unreadable[]): void {
  const listed = roots.flatMap(({ path }) =>
    db.select().from(unreadablePaths).where(isUnder(unreadablePaths.path, path)).all(),
  );
  const reasons = new Map(failures.map(({ path, reason }) => [path, reason]));
  const mended = listed.filter(({ path }) => !reasons.has(path));
  for (const { path, reason } of listed) if (reasons.get(path) === reason) reasons.delete(path);
  if (mended.length === 0 && reasons.size === 0) return;
  writing(db, () => {
    for (const { path } of mended) db.delete(unreadablePaths).where(eq(unreadablePaths.path, path)).run();
    for (const [path, reason] of reasons) {
      const replace = { target: unreadablePaths.path, set: { reason } };
      db.insert(unreadablePaths).values({ path, reason }).onConflictDoUpdate(replace).run();
    }
  });
}
