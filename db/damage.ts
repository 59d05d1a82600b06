import type Database from "better-sqlite3";
import { codeOf, UserError } from "@/lib/util/errors";

export const DAMAGE_ADVICE =
  "It was left as it is. Move it aside, with any -wal and -shm file of its name. " +
  "Then put a backup in its place, or start again from the transcripts that remain.";

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error) ?? "");
}

export function damagedArchive(path: string): UserError {
  return new UserError(`${path} is damaged, or is not a tokentab archive. ${DAMAGE_ADVICE}`);
}

/** Reads every page, so it is for the commands that can afford it. The others meet damage only where they read. */
export function checkIntegrity(sqlite: Database.Database): void {
  if (sqlite.pragma("quick_check(1)", { simple: true }) !== "ok") throw damagedArchive(sqlite.name);
}
