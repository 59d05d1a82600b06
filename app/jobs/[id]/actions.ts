"use server";

import { updateJobs } from "@/lib/archive/derive/job-names";
import { loadSettings } from "@/lib/archive/settings";
import { withJobEdited } from "@/lib/features/jobs/edit";
import { changedFields, fieldOf } from "@/lib/server/form-fields";
import { runtime } from "@/lib/server/runtime";
import { attempt, type SaveResult, saveSettings } from "@/lib/server/save-settings";

export async function saveJob(id: string, _: unknown, form: FormData): Promise<SaveResult> {
  const { db } = runtime().own;
  const edit = changedFields<{ name: string; hidden: boolean }>(form, {
    name: fieldOf,
    hidden: () => form.has("hidden"),
  });
  const saved = await saveSettings((settings) => withJobEdited(db, settings, id, edit));
  // The page that answers this must already bear the new name.
  return saved.error ? saved : attempt(() => updateJobs(db, loadSettings(db).settings));
}
