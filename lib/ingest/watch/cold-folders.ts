import { DAY_MS } from "@/lib/util/days";
import type { Folder } from "../discover";

/** Files and folders. The watcher keeps a record of each, and each folder takes one of the system's watches. */
export const MAX_WATCHED_ENTRIES = 8_000;
const RECENT_MS = 2 * DAY_MS;

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/**
 * The folders to leave to the sweep, when there are too many to watch. Recent work comes first;
 * then the shallowest folders, which hold the main conversations that a user may resume.
 */
export function coldFolders(folders: readonly Folder[], now: number, limit: number): Set<string> {
  const byPath = new Map(folders.map((folder) => [folder.path, { ...folder, depth: folder.path.split("/").length }]));
  for (const folder of [...byPath.values()].reverse()) {
    const parent = byPath.get(parentOf(folder.path));
    if (parent) parent.newest = Math.max(parent.newest, folder.newest);
  }

  const recency = ({ newest }: { newest: number }): number => (newest > now - RECENT_MS ? newest : 0);
  const ranked = [...byPath.values()].sort(
    (a, b) => recency(b) - recency(a) || a.depth - b.depth || b.newest - a.newest,
  );
  let watched = 0;
  const cold = new Set<string>();
  for (const { path, files } of ranked) {
    if (watched >= limit) cold.add(path);
    else watched += 1 + files;
  }
  return cold;
}

export function isInAny(folders: ReadonlySet<string>, path: string): boolean {
  return path !== "" && (folders.has(path) || isInAny(folders, parentOf(path)));
}
