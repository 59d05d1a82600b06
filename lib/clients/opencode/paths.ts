import { homedir } from "node:os";
import { basename, join, posix, resolve } from "node:path";
import type { Environment, TranscriptKind } from "../client";

const DATABASE = /^opencode(?:-[^/]+)?\.db$/;
const HOME_MARKERS = ["auth.json", "snapshot", "log"];
/** Before 1.2. In the earliest layout, `root` is `project/<name>/storage/session`. */
const MESSAGE_FILE = /^(?<root>.*)\/message\/(?<session>ses_[^/]+)\/msg_[^/]+\.json$/;
const SESSION_FILE = /\/session\/[^/]+\/(ses_[^/]+)\.json$/;

function dataFolder({ home, variables }: Environment): string {
  return resolve(variables.XDG_DATA_HOME || join(home, ".local", "share"), "opencode");
}

export function defaultFolders(environment: Environment): string[] {
  return [dataFolder(environment)];
}

/** `OPENCODE_DB` can name a file anywhere. */
export function companionOf(folder: string): string | null {
  const chosen = process.env.OPENCODE_DB;
  if (!chosen || folder !== dataFolder({ home: homedir(), variables: process.env })) return null;
  const path = resolve(/*turbopackIgnore: true*/ folder, chosen);
  return path === join(/*turbopackIgnore: true*/ folder, basename(path)) ? null : path;
}

function isDatabaseName(name: string): boolean {
  // Every client's files are asked about, and reading a variable is slow.
  return !name.includes(".json") && (DATABASE.test(name) || name === basename(process.env.OPENCODE_DB ?? ""));
}

/** The rest holds logins, the secrets of shared sessions and snapshots of projects. Parts are read with their message. */
export function transcriptEntries(names: ReadonlySet<string>): string[] | null {
  if (names.has("message") && (names.has("session") || names.has("info"))) return ["message", "session", "info"];
  if (!HOME_MARKERS.some((marker) => names.has(marker))) return null;
  const databases = [...names].filter(isDatabaseName).flatMap((name) => [name, `${name}-wal`]);
  const isOwn = databases.length > 0 || (names.has("bin") && (names.has("storage") || names.has("project")));
  return isOwn ? [...databases, "storage", "project"] : null;
}

export function recognise(path: string): TranscriptKind | null {
  if (isDatabaseName(posix.basename(path))) return { layout: "database", family: path, isShared: true };
  if (!path.includes("/ses_") || path.includes("/share/ses_")) return null;
  const family = messageAt(path)?.session ?? SESSION_FILE.exec(path)?.[1];
  return family ? { layout: "document", family } : null;
}

export function messageAt(path: string): { root: string; session: string } | undefined {
  return MESSAGE_FILE.exec(path)?.groups as { root: string; session: string } | undefined;
}
