import { rmSync } from "node:fs";
import type Database from "better-sqlite3";
import { UserError } from "@/lib/util/errors";
import { createPrivateFile } from "./private-file";

/** Writes one consistent state of the archive to a new file, while others go on reading and writing it. */
export function backUp(sqlite: Database.Database, path: string): void {
  if (!createPrivateFile(path)) throw new UserError(`${path} already exists. Choose another name.`);
  try {
    sqlite.prepare("VACUUM INTO ?").run(path);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}
