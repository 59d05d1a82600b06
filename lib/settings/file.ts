import { readFileSync } from "node:fs";
import { join } from "node:path";
import en from "zod/v4/locales/en.js";
import { codeOf, messageOf, UserError } from "@/lib/errors";
import { type Settings, settingsSchema } from "./schema";

export function settingsPath(dataFolder: string): string {
  return join(dataFolder, "settings.json");
}

export function parseSettings(value: unknown): Settings {
  const result = settingsSchema.safeParse(value, { error: en().localeError });
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
  throw new UserError(faults.join("; "));
}

/** The defaults, where the file does not exist. */
export function readSettings(dataFolder: string): Settings {
  const path = settingsPath(dataFolder);
  try {
    return parseSettings(JSON.parse(new TextDecoder().decode(readFileSync(path)).trim() || "{}"));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return parseSettings({});
    throw new UserError(`${path} cannot be used: ${messageOf(error)}`);
  }
}
