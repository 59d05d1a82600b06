import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import type { TranscriptKind } from "@/lib/clients/client";
import { CLIENTS } from "@/lib/clients/registry";
import { codeOf, messageOf } from "@/lib/errors";
import type { Source } from "./sources";

export interface FoundFile {
  /** With symbolic links to folders resolved, and forward slashes. */
  path: string;
  source: Source;
  client: string;
  kind: TranscriptKind;
  size: number;
  modifiedAt: number;
}

export interface Unreadable {
  path: string;
  reason: string;
}

export interface Discovery {
  files: FoundFile[];
  unreadable: Unreadable[];
  /** The folders that were searched, as `FoundFile.path` spells them. */
  roots: string[];
}

/** Large, and never hold a transcript. `.stversions` is Syncthing's attic and `.~tmp~` rsync's. */
const SKIPPED_FOLDERS = new Set(["node_modules", ".git", "tool-results", ".stversions", ".~tmp~"]);

export function portablePath(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

export function unreadable(path: string, error: unknown): Unreadable {
  return { path, reason: codeOf(error) ?? messageOf(error) };
}

/** Lists the transcripts under some sources. A folder that is reached twice, by a link or a second source, counts once. */
export function discover(sources: readonly Source[]): Discovery {
  const found: Discovery = { files: [], unreadable: [], roots: [] };
  const visited = new Set<string>();

  const attempt = (path: string, action: () => void): void => {
    try {
      action();
    } catch (error) {
      // A default folder need not exist, and a file can be deleted between the listing and now.
      if (codeOf(error) !== "ENOENT") found.unreadable.push(unreadable(path, error));
    }
  };

  const walk = (folder: string, source: Source): void => {
    if (visited.has(folder)) return;
    visited.add(folder);
    for (const entry of entriesOf(folder)) {
      const path = `${folder}/${entry.name}`;
      attempt(path, () => {
        const isLinkedFolder = entry.isSymbolicLink() && statSync(path).isDirectory();
        if (isLinkedFolder) walk(portablePath(realpathSync(path)), source);
        else if (entry.isDirectory()) walk(path, source);
        else addFile(found.files, path, source);
      });
    }
  };

  // The deepest first, so that a source inside another keeps its own name.
  for (const source of sources.toSorted((a, b) => b.folder.length - a.folder.length)) {
    found.roots.push(portablePath(source.folder));
    attempt(portablePath(source.folder), () => {
      const root = portablePath(realpathSync(source.folder));
      found.roots.push(root);
      walk(root, source);
    });
  }
  return found;
}

/** A client's own folder also holds logins and caches, which are left alone. */
function entriesOf(folder: string): Dirent[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !SKIPPED_FOLDERS.has(name));
  const names = new Set(entries.map(({ name }) => name));
  const wanted = CLIENTS.flatMap((client) => client.transcriptEntries(names) ?? []);
  return wanted.length > 0 ? entries.filter(({ name }) => wanted.includes(name)) : entries;
}

function addFile(files: FoundFile[], path: string, source: Source): void {
  for (const client of CLIENTS) {
    const kind = client.recognise(path);
    if (!kind) continue;
    const stats = statSync(path);
    const modifiedAt = Math.floor(stats.mtimeMs);
    if (stats.isFile()) files.push({ path, source, client: client.name, kind, size: stats.size, modifiedAt });
    return;
  }
}
