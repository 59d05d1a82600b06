import { existsSync, readdirSync, rmSync } from "node:fs";
import { readTextFile } from "@/lib/util/json-file";
import { DURATIONS_FILE } from "./durations";
import { statePath } from "./state";

/** Removes what the hook keeps of forgotten sessions, and any output that names no session. */
export function eraseHookState(dataFolder: string, forgottenSessions: ReadonlySet<string>): void {
  // It names types of agents. The next sync writes it again.
  rmSync(statePath(dataFolder, DURATIONS_FILE), { force: true });
  const outputs = statePath(dataFolder, "outputs");
  for (const id of existsSync(outputs) ? readdirSync(outputs) : []) {
    const owners = statePath(dataFolder, "owners", id);
    const sessions = readTextFile(owners).split("\n").filter(Boolean);
    if (sessions.length > 0 && !sessions.some((session) => forgottenSessions.has(session))) continue;
    for (const path of [statePath(dataFolder, "outputs", id), owners]) rmSync(path, { force: true });
  }
}
