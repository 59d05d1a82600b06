import { existsSync } from "node:fs";
import { join } from "node:path";
import { asObject, asText } from "@/lib/clients/json";
import { settingsPath } from "@/lib/settings/data-folder";
import type { Rules } from "@/lib/settings/schema";
import { UserError } from "@/lib/util/errors";
import { readTextFile } from "@/lib/util/json-file";
import { packageRoot } from "@/lib/util/package-root";

const isFlag = (value: unknown): boolean => typeof value === "boolean";
const isLimit = (value: unknown): boolean => value === null || (Number.isSafeInteger(value) && Number(value) > 0);
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(asText);

const FIELDS: { [Name in keyof Rules]: [fallback: Rules[Name], isValid: (value: unknown) => boolean] } = {
  maxReadLines: [null, isLimit],
  neverReadWhole: [[], isTexts],
  boundedBriefs: [false, isFlag],
  contextCeiling: [null, isLimit],
  offloadBytes: [null, isLimit],
  strict: [false, isFlag],
  enforce: [false, isFlag],
};

export function readRules(dataFolder: string): Rules {
  return readHookSettings(dataFolder, parseRules);
}

/** A part of the settings file or, while that needs mending, of the last good settings. */
export function readHookSettings<Part>(dataFolder: string, parse: (settings: string, file: string) => Part): Part {
  const [file, archive] = [settingsPath(dataFolder), join(dataFolder, "tokentab.db")];
  try {
    return parse(existsSync(file) ? readTextFile(file) : "{}", file);
  } catch (error) {
    if (!existsSync(archive)) throw error;
    return parse(heldSettings(archive), file);
  }
}

/** SQLite takes as long to load as all the rest of the hook, so it is loaded only here. */
function heldSettings(archive: string): string {
  const load = process.getBuiltinModule("node:module").createRequire(`${packageRoot()}/package.json`);
  const sqlite = load("better-sqlite3")(archive, { readonly: true });
  const held: string | undefined = sqlite
    .prepare("SELECT value -> 'settings' FROM notes WHERE key = 'settings'")
    .pluck()
    .get();
  sqlite.close();
  return held ?? "{}";
}

/** Loading the settings' schema would take more than the hook's whole budget. A test keeps the two in step. */
function parseRules(settings: string, file: string): Rules {
  const given = asObject(asObject(JSON.parse(settings)).rules);
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(FIELDS, name) || !FIELDS[name as keyof Rules][1](value)) {
      throw new UserError(`${file} cannot be used: rules.${name} is not valid.`);
    }
  }
  const fallbacks = Object.entries(FIELDS).map(([name, [fallback]]) => [name, fallback]);
  return { ...Object.fromEntries(fallbacks), ...given };
}
