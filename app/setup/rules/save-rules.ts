"use server";

import { changedFields, countOf, fieldOf } from "@/lib/server/form-fields";
import { type SaveResult, saveSettings } from "@/lib/server/save-settings";
import { checkPattern } from "@/lib/settings/patterns";
import type { Rules } from "@/lib/settings/schema";
import { LIMITS, SWITCHES } from "./fields";

function patternsOf(form: FormData, name: string): string[] {
  const lines = fieldOf(form, name).split("\n");
  const patterns = [...new Set(lines.map((line) => line.trim()).filter(Boolean))];
  for (const pattern of patterns) checkPattern(name, pattern);
  return patterns;
}

export async function saveRules(_: null, form: FormData): Promise<SaveResult> {
  const readers = {
    ...Object.fromEntries(LIMITS.map(({ name }) => [name, countOf])),
    ...Object.fromEntries(SWITCHES.map((name) => [name, () => form.has(name)])),
    neverReadWhole: patternsOf,
  };
  return saveSettings(({ rules }) => ({ rules: { ...rules, ...changedFields<Rules>(form, readers) } }));
}
