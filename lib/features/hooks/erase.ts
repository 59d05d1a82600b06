import { existsSync, readdirSync, rmSync } from "node:fs";
import { readTextFile } from "@/lib/util/json-file";
import { DURATIONS_FILE } from "./durations";
import type { Owner } from "./offload/store";
import { statePath } from "./state";

/** Removes what the hook keeps of forgotten projects, and any output that names no session. */
export function eraseHookState(dataFolder: string, isForgotten: (owner: Owner) => boolean): void {
  // It names types of agents. The next sync writes it again.
  rmSync(statePath(dataFolder, DURATIONS_FILE), { force: true });
  const outputs = statePath(dataFolder, "outputs");
  for (const id of existsSync(outputs) ? readdirSync(outputs) : []) {
    const ownersFile = statePath(dataFolder, "owners", id);
    const lines = readTextFile(ownersFile).split("\n").filter(Boolean);
    const owners = lines.map((line) => line.split("\t")).map(([session = "", cwd = ""]) => ({ session, cwd }));
    if (owners.length > 0 && !owners.some(isForgotten)) continue;
    for (const path of [statePath(dataFolder, "outputs", id), ownersFile]) rmSync(path, { force: true });
  }
}
