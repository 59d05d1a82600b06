import { statSync, writeFileSync } from "node:fs";
import type Database from "better-sqlite3";
import { DAY_MS } from "@/lib/util/days";
import { readTextFile } from "@/lib/util/json-file";
import { verifyArchive } from "./damage";

// To check a year's archive takes seconds. So a note beside it says what the file looked like when a command last
// left it sound, and any other program's write shows in the file's size and times.

/** A failing disk changes neither, so the note lapses. */
const LAPSE_MS = 7 * DAY_MS;

function notePath(archive: string): string {
  return `${archive}.checked`;
}

function noteOn(archive: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statSync(archive);
  return [ino, size, mtimeMs, ctimeMs, Math.floor(Date.now() / LAPSE_MS)].join(" ");
}

/** Returns what closes the archive. If it was known to be sound, it still is after this command's own writes. */
export function keepSound(sqlite: Database.Database, { verifies }: { verifies: boolean }): () => void {
  const noted = readTextFile(notePath(sqlite.name));
  const isKnown = noted === noteOn(sqlite.name);
  if (verifies && !isKnown) verifyArchive(sqlite);
  return () => {
    sqlite.close();
    const note = noteOn(sqlite.name);
    if ((isKnown || verifies) && note !== noted) writeFileSync(notePath(sqlite.name), note, { mode: 0o600 });
  };
}
