import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf } from "@/lib/util/errors";

type Part = "briefing.json" | "sync.pid" | "readings" | "sessions";

/** The line never opens the archive, which would take too long and could meet a lock. It uses these files instead. */
export function pathOf(dataFolder: string, part: Part): string {
  return join(/*turbopackIgnore: true*/ dataFolder, "status-line", part);
}

/** Without the drafts of those that are being written. */
export function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (name.endsWith(".json") ? join(folder, name) : []));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    throw error;
  }
}

/** Undefined for a file that is gone, or that a crash has left unfinished. Each is soon written again. */
export function readState<State>(path: string): State | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8")) ?? undefined;
  } catch {
    return undefined;
  }
}
