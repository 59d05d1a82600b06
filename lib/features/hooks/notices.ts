// What a hook says inside a sub-agent stays in that agent's transcript. So it waits here for the main conversation.
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { codeOf } from "@/lib/util/errors";
import { markPath, writePrivately } from "./state";

export function leaveNotice(dataFolder: string, session: string, text: string): void {
  writePrivately(markPath(dataFolder, ["notices", session]), `${text}\n`, "a");
}

/** Of several processes that ask at once, only one gets them. */
export function takeNotices(dataFolder: string, session: string): string | null {
  const path = markPath(dataFolder, ["notices", session]);
  if (!existsSync(path)) return null;
  const taken = `${path}.${process.pid}`;
  try {
    renameSync(path, taken);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return null;
    throw error;
  }
  const text = readFileSync(taken, "utf8");
  rmSync(taken);
  return text.trimEnd();
}
