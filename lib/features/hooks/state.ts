// What hook processes share. Several run at once, so every write is one atomic step of the file system.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { factId } from "@/lib/facts/ids";
import { DAY_MS } from "@/lib/util/days";
import { codeOf } from "@/lib/util/errors";

export const RETENTION_DAYS = 7;
const EXPIRING = ["outputs", "owners", "marks"] as const;

export function statePath(dataFolder: string, ...names: string[]): string {
  return join(/*turbopackIgnore: true*/ dataFolder, "hooks", ...names);
}

export function writePrivately(path: string, content: string | Buffer, flag: "a" | "w" | "wx"): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, content, { flag, mode: 0o600 });
}

export function replacePrivately(path: string, content: string | Buffer): void {
  const draft = `${path}.${process.pid}`;
  writePrivately(draft, content, "w");
  renameSync(draft, path);
}

/** Hashed, so that nothing in an event ever becomes a path. */
export function markPath(dataFolder: string, key: readonly unknown[]): string {
  return statePath(dataFolder, "marks", String(factId(JSON.stringify(key))));
}

/** True for only one of all the processes that ever ask. */
export function isFirstTime(dataFolder: string, key: readonly unknown[]): boolean {
  try {
    writePrivately(markPath(dataFolder, key), "", "wx");
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

export function forgetFirstTime(dataFolder: string, key: readonly unknown[]): void {
  const path = markPath(dataFolder, key);
  if (existsSync(path)) rmSync(path, { force: true });
}

/** Also true of a file that is gone. */
export function hasExpired(path: string): boolean {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > RETENTION_DAYS * DAY_MS;
}

export function removeExpired(dataFolder: string): void {
  for (const folder of EXPIRING.map((name) => statePath(dataFolder, name)).filter(existsSync)) {
    const paths = readdirSync(folder).map((name) => join(folder, name));
    for (const path of paths.filter(hasExpired)) rmSync(path, { force: true });
  }
}
