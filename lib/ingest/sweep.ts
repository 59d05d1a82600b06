import { and, eq, inArray } from "drizzle-orm";
import { type Db, writing } from "@/db/connection";
import { isUnder } from "@/db/paths";
import { files, isCurrent, packs, threads, unreadablePaths } from "@/db/schema/facts";
import { clientNamed } from "@/lib/clients/registry";
import { markStale } from "@/lib/derive/stale";
import type { Discovery, FoundFile, Place, Unreadable } from "./discover";

export interface PendingFile extends FoundFile {
  unreadBytes: number;
}

type KnownFile = [
  path: string,
  id: number,
  status: string,
  source: string,
  size: number,
  modifiedAt: number,
  parserVersion: number,
];

function knownUnder(db: Db, { path: root }: Place): KnownFile[] {
  const { path, id, status, source, size, modifiedAt, parserVersion } = files;
  const columns = { path, id, status, source, size, modifiedAt, parserVersion };
  return db
    .select(columns)
    .from(files)
    .where(and(isCurrent, isUnder(path, root)))
    .values() as KnownFile[];
}

/** Compares what is on disk with what was read: returns the files with something new, and notes those that are gone. */
export function findPending(db: Db, found: Discovery): PendingFile[] {
  const known = new Map(found.roots.flatMap((root) => knownUnder(db, root)).map((row) => [row[0], row]));

  const pending: PendingFile[] = [];
  const updates: (() => void)[] = [];
  for (const file of found.files) {
    const [, id, status, source, size = 0, modifiedAt, parserVersion = 0] = known.get(file.path) ?? [];
    known.delete(file.path);
    const isOutdated = parserVersion < (clientNamed(file.client)?.parserVersion ?? 0);
    if (isOutdated || size !== file.size || modifiedAt !== file.modifiedAt) {
      pending.push({ ...file, unreadBytes: !isOutdated && file.size > size ? file.size - size : file.size });
    }
    if (id === undefined) continue;
    if (status === "missing") updates.push(() => setStatus(db, id, "present"));
    if (file.source.isNamed && source !== file.source.name) updates.push(() => rename(db, id, file.source.name));
  }
  for (const [, id, status] of known.values()) {
    if (status === "present") updates.push(() => setStatus(db, id, "missing"));
  }
  if (updates.length > 0) {
    writing(db, () => {
      for (const update of updates) update();
    });
  }
  return pending;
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
export function noteUnreadable(db: Db, roots: readonly Place[], failures: readonly Unreadable[]): void {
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
