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

/** A folder or a file to look at. */
export interface Place {
  path: string;
  source: Source;
}

export interface Discovery {
  files: FoundFile[];
  unreadable: Unreadable[];
  /** Where the search started, and where links took it. */
  roots: Place[];
  /** Those that were listed, each after its parent. */
  folders: string[];
  /** Entries of those folders that were not looked into. */
  skipped: string[];
}

/** Large, and never hold a transcript. `.stversions` is Syncthing's attic and `.~tmp~` rsync's. */
const SKIPPED_FOLDERS = new Set(["node_modules", ".git", "tool-results", ".stversions", ".~tmp~"]);

export function portablePath(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

export function unreadable(path: string, error: unknown): Unreadable {
  return { path, reason: codeOf(error) ?? messageOf(error) };
}

/** The deepest first, so that a source inside another keeps its own name. */
export function placesOf(sources: readonly Source[]): Place[] {
  const places = sources.map((source) => ({ path: portablePath(source.folder), source }));
  return places.sort((a, b) => b.path.length - a.path.length);
}

/** Lists the transcripts in some places. A folder that is reached twice, by a link or a second source, counts once. */
export function discover(places: readonly Place[]): Discovery {
  const found: Discovery = { files: [], unreadable: [], roots: [], folders: [], skipped: [] };
  const visited = new Set<string>();

  const visit = (path: string, source: Source, entry?: Dirent): void => {
    try {
      if (entry?.isDirectory()) walk(path, source);
      else if (entry?.isFile() || !statSync(path).isDirectory()) addFile(found.files, path, source);
      else follow(path, source);
    } catch (error) {
      // A default folder need not exist, and a file can be deleted between the listing and now.
      if (codeOf(error) !== "ENOENT") found.unreadable.push(unreadable(path, error));
    }
  };

  const follow = (path: string, source: Source): void => {
    const real = portablePath(realpathSync(path));
    if (real !== path && !visited.has(real)) found.roots.push({ path: real, source });
    walk(real, source);
  };

  const walk = (folder: string, source: Source): void => {
    if (visited.has(folder)) return;
    visited.add(folder);
    const entries = readdirSync(folder, { withFileTypes: true });
    const isWanted = wantedAmong(entries);
    found.folders.push(folder);
    for (const entry of entries) {
      const path = `${folder}/${entry.name}`;
      if (isWanted(entry.name)) visit(path, source, entry);
      else found.skipped.push(path);
    }
  };

  for (const place of places) {
    found.roots.push(place);
    visit(place.path, place.source);
  }
  return found;
}

export function isSkippedName(name: string): boolean {
  return SKIPPED_FOLDERS.has(name);
}

/** A client's own folder also holds logins and caches, which are left alone. */
function wantedAmong(entries: Dirent[]): (name: string) => boolean {
  const names = new Set(entries.map(({ name }) => name));
  const wanted = CLIENTS.flatMap((client) => client.transcriptEntries(names) ?? []);
  return wanted.length > 0 ? (name) => wanted.includes(name) : (name) => !isSkippedName(name);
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
