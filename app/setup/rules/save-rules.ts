"use server";

import { refresh } from "next/cache";
import { getTranslations } from "next-intl/server";
import { explain } from "@/lib/explain";
import { updateSettings } from "@/lib/settings/update";
import { dataFolder } from "@/lib/web/environment";
import { LIMITS, SWITCHES } from "./fields";

export interface SaveResult {
  isSaved: boolean;
  message: string;
}

/** Null for none. Thousands may be set apart, as the page itself writes them. */
function parseLimit(text: string): number | null {
  if (text === "") return null;
  return /^(?:\d{1,12}|\d{1,3}(?:[,\s]\d{3}){1,3})$/.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
}

export async function saveRules(_: SaveResult | null, form: FormData): Promise<SaveResult> {
  const t = await getTranslations("rules.editor");
  const textOf = (name: string): string => String(form.get(name) ?? "").trim();
  const limits = LIMITS.map(({ name }) => [name, parseLimit(textOf(name))] as const);
  const wrong = limits.find(([, limit]) => limit !== null && !(limit > 0));
  if (wrong) return { isSaved: false, message: t("notWhole", { field: t(wrong[0]) }) };

  const globs = textOf("neverReadWhole").split("\n");
  const changes = {
    ...Object.fromEntries(limits),
    ...Object.fromEntries(SWITCHES.map((name) => [name, form.has(name)])),
    neverReadWhole: [...new Set(globs.map((glob) => glob.trim()).filter(Boolean))],
  };
  try {
    updateSettings(dataFolder(), ({ rules }) => ({ rules: { ...rules, ...changes } }));
  } catch (error) {
    return { isSaved: false, message: t("failed", { reason: explain(error) }) };
  }
  refresh();
  return { isSaved: true, message: t("saved") };
}
