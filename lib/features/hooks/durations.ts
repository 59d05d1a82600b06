// Opening the archive would take the hook too long, so each sync leaves it the one figure that it needs.
import { asAmount, asObject } from "@/lib/clients/json";
import { readJsonFile } from "@/lib/util/json-file";
import { replacePrivately, statePath } from "./state";

export const DURATIONS_FILE = "durations.json";

/** In milliseconds, by agent type. */
export function writeMedianDurations(dataFolder: string, durations: Record<string, number | null>): void {
  replacePrivately(statePath(dataFolder, DURATIONS_FILE), JSON.stringify(durations));
}

export function readMedianDuration(dataFolder: string, agentType: string): number | null {
  return asAmount(asObject(readJsonFile(statePath(dataFolder, DURATIONS_FILE)))[agentType]) ?? null;
}
