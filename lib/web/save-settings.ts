import { revalidatePath } from "next/cache";
import { explain } from "@/db/explain-error";
import { updateSettings } from "@/lib/archive/settings";
import type { Settings } from "@/lib/settings/schema";
import { runtime } from "./runtime";

export interface SaveResult {
  error: string | null;
}

/** For a server action. Whatever `change` throws is shown beside the form, and nothing is saved. */
export function saveSettings(change: (current: Settings) => Partial<Settings>): SaveResult {
  try {
    updateSettings(runtime().own.db, change);
  } catch (error) {
    return { error: explain(error) };
  }
  revalidatePath("/", "layout");
  return { error: null };
}

/** A form's field, without the spaces around it. */
export function fieldOf(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.trim() : "";
}
