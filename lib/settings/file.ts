import en from "zod/v4/locales/en.js";
import { messageOf, UserError } from "@/lib/errors";
import { readJsonFile } from "@/lib/json-file";
import { settingsPath } from "./data-folder";
import { type Settings, settingsSchema } from "./schema";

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
    return parseSettings(readJsonFile(path));
  } catch (error) {
    throw new UserError(`${path} cannot be used: ${messageOf(error)}`);
  }
}
