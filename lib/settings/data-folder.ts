import { resolve } from "node:path";
import envPaths from "env-paths";

/** The folder that holds the archive and the settings: the one given, or the platform's usual place. */
export function resolveDataFolder(given: string | undefined): string {
  return resolve(given ?? envPaths("tokentab", { suffix: "" }).data);
}
