import { basename, dirname, join } from "node:path";
import type { Environment, TranscriptKind } from "../client";

const SESSION_FOLDERS = ["sessions", "archived_sessions"];
const TITLE_INDEX = "session_index.jsonl";
const HOME_MARKERS = ["config.toml", "auth.json", TITLE_INDEX];
const ROLLOUT = /\/rollout-[^/]+\.jsonl(\.zst)?$/;
/** A reverted thread's later files add `_<rollout id>`. */
const THREAD_IN_NAME = /^rollout-(?:\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-)?([^_.]+)/;

export function defaultFolders({ home, variables }: Environment): string[] {
  const root = variables.CODEX_HOME || join(home, ".codex");
  return SESSION_FOLDERS.map((folder) => join(/*turbopackIgnore: true*/ root, folder));
}

export function companionOf(folder: string): string | null {
  return basename(folder) === "sessions" ? join(/*turbopackIgnore: true*/ dirname(folder), TITLE_INDEX) : null;
}

/** The rest of Codex's folder holds login data, and work trees with anything in them. */
export function transcriptEntries(names: ReadonlySet<string>): string[] | null {
  const folders = SESSION_FOLDERS.filter((folder) => names.has(folder));
  return folders.length > 0 && HOME_MARKERS.some((marker) => names.has(marker)) ? [...folders, TITLE_INDEX] : null;
}

export function recognise(path: string): TranscriptKind | null {
  if (isTitleIndex(path)) return { layout: "lines", family: TITLE_INDEX };
  const match = path.includes("/rollout-") && ROLLOUT.exec(path);
  if (!match) return null;
  return { layout: "lines", family: threadIdOf(path), ...(match[1] && { compression: "zstd" }) };
}

export function isTitleIndex(path: string): boolean {
  return path.endsWith(`/${TITLE_INDEX}`);
}

export function threadIdOf(path: string): string {
  const name = basename(path);
  return THREAD_IN_NAME.exec(name)?.[1] ?? name;
}
