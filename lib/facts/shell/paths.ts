import { posix } from "node:path";

/** A variable at the start is taken for a root, as `$CODEX_HOME` is. */
const ROOTED = /^(?:[/\\~$%]|[a-z]:)/i;

/** By its shape alone, since the machine that wrote it may not be this one. */
export function resolvePath(folder: string | null, path: string): string {
  if (folder === null || ROOTED.test(path)) return path;
  return posix.join(folder.replaceAll("\\", "/"), path.replaceAll("\\", "/"));
}

/** Its text could hold anything, a secret included. */
const SUBSTITUTION = /\$\(.*\)|`.*`/s;
const MAX_PATH_CHARS = 1_000;

/** A path as it may be kept. Null for what is too long to be one. */
export function placeOf(path: string | null): string | null {
  return path === null || path.length > MAX_PATH_CHARS ? null : path.replace(SUBSTITUTION, () => "$(…)");
}
