import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** The folder that holds the archive and the settings: the one given, or the platform's usual place. */
export function resolveDataFolder(given: string | undefined): string {
  return resolve(given ?? envPaths("tokentab", { suffix: "" }).data);
}

export function settingsPath(dataFolder: string): string {
  return join(dataFolder, "settings.json");
}
