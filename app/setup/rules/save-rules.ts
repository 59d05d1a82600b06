"use server";

import { getTranslations } from "next-intl/server";
import { fieldOf, type SaveResult, saveSettings } from "@/lib/web/save-settings";
import { LIMITS, SWITCHES } from "./fields";

/** Null for none. Thousands may be set apart, as the page itself writes them. */
function parseLimit(text: string): number | null {
  if (text === "") return null;
  return /^(?:\d{1,12}|\d{1,3}(?:[,\s]\d{3}){1,3})$/.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
}

export async function saveRules(_: SaveResult | null, form: FormData): Promise<SaveResult> {
  const t = await getTranslations("rules.editor");
  const limits = LIMITS.map(({ name }) => [name, parseLimit(fieldOf(form, name))] as const);
  const wrong = limits.find(([, limit]) => limit !== null && !(limit > 0));
  if (wrong) return { error: t("notWhole", { field: t(wrong[0]) }) };

  const globs = fieldOf(form, "neverReadWhole").split("\n");
  const changes = {
    ...Object.fromEntries(limits),
    ...Object.fromEntries(SWITCHES.map((name) => [name, form.has(name)])),
    neverReadWhole: [...new Set(globs.map((glob) => glob.trim()).filter(Boolean))],
  };
  return saveSettings(({ rules }) => ({ rules: { ...rules, ...changes } }));
}
