import { and, eq, sql } from "drizzle-orm";
import { type Db, writing } from "@/db/connection";
import { files, isCurrent, packs, skippedLines } from "@/db/schema/facts";
import { perConnection, prepareInsert } from "@/db/statements";
import { noteContested } from "@/lib/archive/derive/stale";
import { isCurrentRevision } from "@/lib/archive/settings";
import { storePack } from "@/lib/archive/store-pack";
import type { FoundFile } from "./discover";
import type { FileRead, FileRow } from "./read-file";
import { withoutForgotten } from "./turn-away";

const statements = perConnection((db) => ({
  file: db
    .select()
    .from(files)
    .where(and(eq(files.path, sql.placeholder("path")), isCurrent))
    .prepare(),
  insertFile: prepareInsert(db, files),
}));

export function fileRow(db: Db, path: string): FileRow | undefined {
  return statements(db).file.get({ path });
}

/**
 * Stores facts, offsets and parser states in one transaction, and adds to `affected` the sessions that they went to.
 * Returns the files to read again: those with more to read, and those that another process has advanced meanwhile.
 * What was read under settings of another `revision` is dropped, and stays to be read.
 */
export function commitReads(db: Db, reads: readonly FileRead[], revision: number, affected: Set<string>): FoundFile[] {
  return writing(db, () => {
    if (!isCurrentRevision(db, revision)) return [];
    const unfinished = withoutForgotten(db, reads).filter(
      (read) => !commitRead(db, read, affected) || !read.isFinished,
    );
    return unfinished.map((read) => read.file);
  });
}

function commitRead(db: Db, read: FileRead, affected: Set<string>): boolean {
  const { previous, next } = read;
  const current = fileRow(db, next.path);
  if (current?.id !== previous?.id || current?.offset !== previous?.offset) return false;

  const fileId = saveFile(db, read);
  const origin = { fileId, client: next.client, source: next.source, isAppend: read.resumption === "append" };
  for (const pack of read.packs) storePack(db, pack, origin, affected);
  for (const skip of read.skipped) {
    db.insert(skippedLines)
      .values({ fileId, ...skip })
      .onConflictDoNothing()
      .run();
  }
  return true;
}

function saveFile(db: Db, { previous, next, resumption }: FileRead): number {
  if (!previous) return statements(db).insertFile(next);
  const isPrevious = eq(files.id, previous.id);
  if (resumption === "append") {
    db.update(files).set(next).where(isPrevious).run();
    return previous.id;
  }
  // The old row stays for its facts: lines that have left a file were still paid for.
  db.update(files).set({ status: "replaced" }).where(isPrevious).run();
  db.delete(skippedLines).where(eq(skippedLines.fileId, previous.id)).run();
  if (resumption === "reparse") discardFile(db, previous.id);
  return statements(db).insertFile(next);
}

function discardFile(db: Db, fileId: number): void {
  const inFile = db.selectDistinct({ id: packs.threadId }).from(packs).where(eq(packs.fileId, fileId));
  for (const { id } of inFile.all()) noteContested(db, id);
  db.delete(packs).where(eq(packs.fileId, fileId)).run();
  db.delete(files).where(eq(files.id, fileId)).run();
}
