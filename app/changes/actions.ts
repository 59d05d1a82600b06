"use server";

import { getTranslations } from "next-intl/server";
import { isSameChange } from "@/lib/changes/recorded";
import { isDayInRange } from "@/lib/filter";
import { type Change, MAX_LABEL_LENGTH } from "@/lib/settings/schema";
import { fieldOf } from "@/lib/web/form-fields";
import { type SaveResult, saveSettings } from "@/lib/web/save-settings";

/** Takes `day`, `label` and, for one project only, `project`. Recording a change twice keeps one. */
export async function recordChange(_: SaveResult | null, form: FormData): Promise<SaveResult> {
  const t = await getTranslations("changes.form");
  const change = {
    day: fieldOf(form, "day"),
    label: fieldOf(form, "label"),
    project: fieldOf(form, "project") || null,
  };
  if (!isDayInRange(change.day)) return { error: t("badDay") };
  if (!change.label || change.label.length > MAX_LABEL_LENGTH)
    return { error: t("badLabel", { max: MAX_LABEL_LENGTH }) };
  return saveSettings(({ changes }) => ({ changes: [...without(changes, change), change] }));
}

/** For `bind`. */
export async function removeChange(change: Change): Promise<SaveResult> {
  return saveSettings(({ changes }) => ({ changes: without(changes, change) }));
}

function without(changes: Change[], change: Change): Change[] {
  return changes.filter((other) => !isSameChange(other, change));
}
