"use server";

import { withMerged, withNames } from "@/lib/analysis/project-merges";
import { getProjectFolders } from "@/lib/query/names/project-folders";
import { fieldOf, isChanged } from "@/lib/server/form-fields";
import { runtime } from "@/lib/server/runtime";
import { type SaveResult, saveSettings } from "@/lib/server/save-settings";

/** Each field is named after its folder. */
export async function nameProjects(directories: string[], _: unknown, form: FormData): Promise<SaveResult> {
  const edited = directories.filter((directory) => form.has(directory) && isChanged(form, directory));
  const given = edited.map((directory) => [directory, fieldOf(form, directory)] as const);
  return saveSettings(({ projectNames }) => ({ projectNames: withNames(projectNames, given) }));
}

export async function mergeProjects(from: string, into: string): Promise<SaveResult> {
  return saveSettings(({ projectNames }) => {
    const directories = getProjectFolders(runtime().own.db).map(({ directory }) => directory);
    return { projectNames: withMerged(projectNames, directories, from, into) };
  });
}
