import { posix } from "node:path";

/** A variable at the start is taken for a root, as `$CODEX_HOME` is. */
const ROOTED = /^(?:[/\\~$%]|[a-z]:)/i;

/** By its shape alone, since the machine that wrote it may not be this one. */
export function resolvePath(folder: string | null, path: string): string {
  if (folder === null || ROOTED.test(path)) return path;
  return posix.join(folder.replaceAll("\\", "/"), path.replaceAll("\\", "/"));
}
