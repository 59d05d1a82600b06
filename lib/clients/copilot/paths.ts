import { join } from "node:path";
import type { Environment, TranscriptKind } from "../client";

const STORE = "session-store.db";
const HOME_ENTRIES = ["session-state", "history-session-state", STORE, `${STORE}-wal`];
const HOME_MARKERS = ["config.json", "settings.json", "logs"];
const SESSION_ENTRIES = ["events.jsonl", "workspace.yaml"];
const IN_SESSION_FOLDER = /\/(?:session-state\/([^/]+)|([0-9a-f-]{36}))\/(?:events\.jsonl|workspace\.yaml)$/;
/** Before each session had a folder. */
const LOOSE_SESSION = /\/session-state\/([0-9a-f-]{36})\.jsonl$|\/history-session-state\/([^/]+)\.json$/;

export function defaultFolders({ home, variables }: Environment): string[] {
  if (variables.COPILOT_HOME) return [variables.COPILOT_HOME];
  return [home, variables.XDG_STATE_HOME].flatMap((root) => (root ? join(root, ".copilot") : []));
}

/** The rest of Copilot's folder can hold login data, and the rest of a session's whatever its agent put there. */
export function transcriptEntries(names: ReadonlySet<string>): string[] | null {
  if (SESSION_ENTRIES.every((name) => names.has(name))) return SESSION_ENTRIES;
  const isHome = HOME_ENTRIES.some((name) => names.has(name)) && HOME_MARKERS.some((name) => names.has(name));
  return isHome ? HOME_ENTRIES : null;
}

export function recognise(path: string): TranscriptKind | null {
  if (path.endsWith(`/${STORE}`)) return { layout: "database", family: path, isShared: true };
  const family = sessionOf(path);
  return family ? { layout: path.endsWith(".jsonl") ? "lines" : "document", family } : null;
}

export function sessionOf(path: string): string | undefined {
  // Every client's files are asked about, at every report.
  if (!path.includes("session-state/") && !SESSION_ENTRIES.some((name) => path.endsWith(name))) return undefined;
  const match = IN_SESSION_FOLDER.exec(path) ?? LOOSE_SESSION.exec(path);
  return match?.[1] ?? match?.[2];
}
