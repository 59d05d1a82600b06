import { join } from "node:path";
import type { Environment, TranscriptKind } from "../client";

const HOME_MARKERS = ["projects.json", "oauth_creds.json", "google_accounts.json"];
const PROJECT_MARKERS = [".project_root", "logs.json"];
const MAIN_CHAT = /\/(?:chats\/session-|session-\d{4}-\d\d-\d\dT)[^/]+\.jsonl?$/;
/** `chats` alone is too common a name: it needs Gemini's `tmp` above it, or a session id below it. */
const AGENT_CHAT = /\/(?:tmp\/[^/]+\/chats\/(\w[^/]*)|chats\/([0-9a-f-]{36}))\/[^/]+\.jsonl?$/;

export function defaultFolders({ home, variables }: Environment): string[] {
  const root = variables.GEMINI_CLI_HOME || home;
  // The second is where it writes from within the macOS sandbox.
  return [join(root, ".gemini", "tmp"), join(root, ".cache", ".gemini", "tmp")];
}

export function transcriptEntries(names: ReadonlySet<string>): string[] | null {
  if (names.has("tmp") && HOME_MARKERS.some((marker) => names.has(marker))) return ["tmp"];
  return names.has("chats") && PROJECT_MARKERS.some((marker) => names.has(marker)) ? ["chats"] : null;
}

export function recognise(path: string): TranscriptKind | null {
  // Every client's files are asked about, at every report.
  if (!path.includes("/chats/") && !path.includes("/session-")) return null;
  const parent = parentOf(path);
  if (parent === undefined && !MAIN_CHAT.test(path)) return null;
  // A main chat's name ends with the first eight characters of its id.
  const family = parent?.slice(0, 8) ?? path.replace(/\.jsonl?$/, "").slice(-8);
  return { layout: path.endsWith(".json") ? "document" : "lines", family };
}

/** A sub-agent's file is in a folder named after the session that launched it. */
export function parentOf(path: string): string | undefined {
  const match = AGENT_CHAT.exec(path);
  return match?.[1] ?? match?.[2];
}
