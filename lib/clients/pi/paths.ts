import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Environment, TranscriptKind } from "../client";
import { asText } from "../json";

const SESSION_NAME = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z_(.+)\.jsonl$/;
/** An imported session keeps whatever name it had. */
const IN_OWN_FOLDER = /\/agent\/sessions\/--[^/]*--\/[^/.][^/]*\.jsonl$/;

const isSessionName = (name: string): boolean => SESSION_NAME.test(name);

export function defaultFolders({ home, variables }: Environment): string[] {
  const root = (variables.PI_CODING_AGENT_DIR || "~/.pi/agent").replace(/^~(?=$|[\\/])/, () => home);
  const chosen = [variables.PI_CODING_AGENT_SESSION_DIR, ifThere(() => sessionDirIn(root))];
  // Version 0.30.0 put sessions beside the settings.
  const hasStrays = ifThere(() => readdirSync(/*turbopackIgnore: true*/ root).some(isSessionName));
  return [hasStrays ? root : join(root, "sessions"), ...chosen.flatMap((folder) => folder || [])];
}

/** A relative one is another folder in each project. */
function sessionDirIn(root: string): string | undefined {
  const settings = readFileSync(join(/*turbopackIgnore: true*/ root, "settings.json"), "utf8");
  const folder = asText(JSON.parse(settings.trim()).sessionDir);
  return folder && /^(?:[~/\\]|[a-z]:)/i.test(folder) ? folder : undefined;
}

function ifThere<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The rest of Pi's folder holds login data and extensions. */
export function transcriptEntries(names: ReadonlySet<string>): string[] | null {
  if (!names.has("auth.json")) return null;
  const own = [...names].filter((name) => name === "sessions" || isSessionName(name));
  return own.length > 0 ? own : null;
}

export function recognise(path: string): TranscriptKind | null {
  const isSession = (path.includes("Z_") && isSessionName(posix.basename(path))) || IN_OWN_FOLDER.test(path);
  return isSession ? { layout: "lines", family: sessionOf(path) } : null;
}

export function sessionOf(path: string): string {
  return SESSION_NAME.exec(posix.basename(path))?.[1] ?? posix.basename(path, ".jsonl");
}
