import { asObject, asText } from "@/lib/clients/json";
import { UserError } from "@/lib/errors";
import { readJsonFile } from "@/lib/json-file";
import { settingsPath } from "@/lib/settings/data-folder";
import type { Rules } from "@/lib/settings/schema";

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

/** Loading the settings' schema would take more than the hook's whole budget. A test keeps the two in step. */
export function readRules(dataFolder: string): Rules {
  const given = asObject(asObject(readJsonFile(settingsPath(dataFolder))).rules);
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(FIELDS, name) || !FIELDS[name as keyof Rules][1](value)) {
      throw new UserError(`${settingsPath(dataFolder)} cannot be used: rules.${name} is not valid.`);
    }
  }
  const fallbacks = Object.entries(FIELDS).map(([name, [fallback]]) => [name, fallback]);
  return { ...Object.fromEntries(fallbacks), ...given };
}
