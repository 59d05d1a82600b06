"use server";

import { defaultName, resolveFolder, resolveSources } from "@/lib/ingest/sources";
import { InputError } from "@/lib/input-error";
import { goesWith } from "@/lib/privacy/forgotten-folder";
import { getFoldersOfProject } from "@/lib/queries/folders-of-project";
import type { Settings } from "@/lib/settings/schema";
import { isZone } from "@/lib/time/zones";
import { type Rates, TOKEN_CLASSES, type Unit } from "@/lib/usage/usage";
import { changedFields, countOf, decimalOf, fieldOf, isChanged } from "@/lib/web/form-fields";
import { runtime } from "@/lib/web/runtime";
import { type SaveResult, saveSettings } from "@/lib/web/save-settings";
import { existingFolderOf, isSameFolder, writableFolderOf } from "./folders";

// The settings' schema checks each value before anything is written, so the casts here are safe.

function zoneOf(form: FormData, name: string): string | null {
  const zone = fieldOf(form, name);
  if (zone && !isZone(zone)) throw new InputError("zone", { name, zone });
  return zone || null;
}

function budgetOf(form: FormData, saved: Settings["weeklyBudget"]): Settings["weeklyBudget"] {
  const unit = saved && !isChanged(form, "budgetUnit") ? saved.unit : (fieldOf(form, "budgetUnit") as Unit);
  const amountOf = unit === "cost" ? decimalOf : countOf;
  const amount = isChanged(form, "budget") ? amountOf(form, "budget") : saved?.amount;
  return amount ? { amount, unit } : null;
}

export async function saveGeneral(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings(({ weeklyBudget }) => ({
    weeklyBudget: budgetOf(form, weeklyBudget),
    ...changedFields<Settings>(form, {
      language: () => (fieldOf(form, "language") || null) as Settings["language"],
      timeZone: zoneOf,
      contextWindow: countOf,
      reportsFolder: writableFolderOf,
    }),
  }));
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
