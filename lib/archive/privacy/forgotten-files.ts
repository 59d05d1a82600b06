import { eq, notExists, or, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { files, forgottenFiles, forgottenProjects, packs, skippedLines } from "@/db/schema/facts";
import { clientNamed } from "@/lib/clients/registry";
import { factId } from "@/lib/facts/ids";
import type { FileRow } from "../delivery";
import { noteErased } from "./erased";
import { holdsAllProjects } from "./forgotten-folder";

type Version = Pick<FileRow, "path" | "size" | "modifiedAt">;

const idOfVersion = ({ path, size, modifiedAt }: Version): number => factId(`${path}\n${size}\n${modifiedAt}`);

/** Tells the files that are not to be read. */
export function getIsForgottenFile(db: Db): (file: Version) => boolean {
  if (!db.select().from(forgottenFiles).get()) return () => false;
  const ids = ["path", "version"].map((name) => eq(forgottenFiles.id, sql.placeholder(name)));
  const lookup = db
    .select()
    .from(forgottenFiles)
    .where(or(...ids))
    .prepare();
  return (file) => lookup.get({ path: factId(file.path), version: idOfVersion(file) }) !== undefined;
}

/** Erases a transcript's row and bars it for good. False, with nothing done, if other sessions use it or may. */
export function forgetFile(db: Db, { path, client }: Pick<FileRow, "path" | "client">, id?: number): boolean {
  const kind = clientNamed(client)?.recognise(path);
  if (!kind || kind.isShared) return false;
  if (id !== undefined) {
    if (db.select({ id: packs.id }).from(packs).where(eq(packs.fileId, id)).get()) return false;
    deleteRow(db, id);
    noteErased(db);
  }
  bar(db, factId(path));
  return true;
}

/** Clients name a folder after its project, with dashes for all but letters and digits. */
const dashed = (text: string): string => `${text.replace(/[^a-z\d]/gi, "-").toLowerCase()}-`;

/** Tells the files whose path or cursor names a forgotten folder. */
export function getNamesForgotten(db: Db): (file: Pick<FileRow, "path" | "cursor">) => boolean {
  const folders = db
    .select()
    .from(forgottenProjects)
    .all()
    .flatMap(({ folders }) => folders.filter((folder) => folder.includes("/") && !holdsAllProjects(folder)));
  const names = folders.map((folder) => dashed(folder.replace(/\/$/, "")));
  return ({ path, cursor }) => names.some((name) => dashed(path + cursor).includes(name));
}

/** A file without facts cannot prove whose it is, so it is barred only until it changes. */
export function barVersion(db: Db, file: Version): void {
  bar(db, idOfVersion(file));
}

export function forgetFilesWithoutFacts(db: Db): void {
  const isEmpty = notExists(db.select().from(packs).where(eq(packs.fileId, files.id)));
  for (const file of db.select().from(files).where(isEmpty).all().filter(getNamesForgotten(db))) {
    deleteRow(db, file.id);
    barVersion(db, file);
  }
}

function deleteRow(db: Db, id: number): void {
  db.delete(files).where(eq(files.id, id)).run();
  db.delete(skippedLines).where(eq(skippedLines.fileId, id)).run();
}

function bar(db: Db, id: number): void {
  db.insert(forgottenFiles).values({ id }).onConflictDoNothing().run();
}
