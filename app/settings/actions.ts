"use server";

import { goesWith } from "@/lib/archive/privacy/forgotten-folder";
import { type Rates, TOKEN_CLASSES } from "@/lib/facts/usage";
import { getFoldersOfProject } from "@/lib/query/folders-of-project";
import { changedFields, countOf, decimalOf, fieldOf } from "@/lib/server/form-fields";
import { runtime } from "@/lib/server/runtime";
import { type SaveResult, saveSettings } from "@/lib/server/save-settings";
import type { Settings } from "@/lib/settings/schema";
import { defaultName, resolveFolder, resolveSources } from "@/lib/settings/sources";
import { InputError } from "@/lib/util/input-error";
import { isZone } from "@/lib/util/zones";
import { existingFolderOf, isSameFolder, writableFolderOf } from "./folders";

// The settings' schema checks each value before anything is written, so the casts here are safe.

function zoneOf(form: FormData, name: string): string | null {
  const zone = fieldOf(form, name);
  if (zone && !isZone(zone)) throw new InputError("zone", { name, zone });
  return zone || null;
}

export async function saveGeneral(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings(() =>
    changedFields<Settings>(form, {
      language: () => (fieldOf(form, "language") || null) as Settings["language"],
      timeZone: zoneOf,
      contextWindow: countOf,
      reportsFolder: writableFolderOf,
    }),
  );
}

export async function addSource(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings((settings) => {
    const folder = existingFolderOf(form, "folder");
    const twin = resolveSources([], settings).find((source) => isSameFolder(source.folder, folder));
    if (twin) throw new InputError("folderTwice", { name: "folder", folder, source: twin.name });
    const name = fieldOf(form, "name") || defaultName(resolveFolder(folder));
    return { sources: [...settings.sources, { name, folder }] };
  });
}

export async function removeSource(folder: string): Promise<SaveResult> {
  return saveSettings(({ sources }) => ({ sources: sources.filter((source) => source.folder !== folder) }));
}

export async function forgetProject(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings(({ forgottenProjects, projectNames }) => {
    const folders = getFoldersOfProject(runtime().own.db, fieldOf(form, "directory"), projectNames);
    const keepsName = ([directory]: [string, string]): boolean =>
      !folders.some((folder) => goesWith(folder, directory));
    return {
      forgottenProjects: [...new Set([...forgottenProjects, ...folders])],
      projectNames: Object.fromEntries(Object.entries(projectNames).filter(keepsName)),
    };
  });
}

export async function savePrice(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings(({ prices }) => {
    const rates = Object.fromEntries(TOKEN_CLASSES.map((name) => [name, decimalOf(form, name)])) as unknown as Rates;
    return { prices: { ...prices, [fieldOf(form, "model")]: rates } };
  });
}

export async function removePrice(model: string): Promise<SaveResult> {
  return saveSettings(({ prices }) => ({
    prices: Object.fromEntries(Object.entries(prices).filter(([name]) => name !== model)),
  }));
}

export async function saveRequestText(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings(() => changedFields<Settings>(form, { storeRequestText: () => form.has("storeRequestText") }));
}
