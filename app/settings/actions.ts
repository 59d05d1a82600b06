"use server";

import { getTranslations } from "next-intl/server";
import { defaultName, isFolder, resolveFolder } from "@/lib/ingest/sources";
import type { Settings } from "@/lib/settings/schema";
import { isZone } from "@/lib/time/zones";
import { type Rates, TOKEN_CLASSES, type Unit } from "@/lib/usage/usage";
import { fieldOf, type SaveResult, saveSettings } from "@/lib/web/save-settings";

// The settings' schema checks each value before anything is written, so the casts here are safe.

function numberOf(form: FormData, name: string): number | null {
  return fieldOf(form, name) === "" ? null : Number(fieldOf(form, name));
}

/** A file manager can copy a path with quotes around it. */
function folderOf(form: FormData, name: string): string {
  return fieldOf(form, name).replace(/^(["'])(.*)\1$/, "$2");
}

/** A relative path would depend on where tokentab was started. */
const FULL_PATH = /^(?:[/~\\]|[A-Za-z]:)/;

export async function saveGeneral(_: unknown, form: FormData): Promise<SaveResult> {
  const t = await getTranslations("settings.errors");
  const timeZone = fieldOf(form, "timeZone") || null;
  const reportsFolder = folderOf(form, "reportsFolder") || null;
  if (timeZone && !isZone(timeZone)) return { error: t("zone", { zone: timeZone }) };
  if (reportsFolder && !FULL_PATH.test(reportsFolder)) return { error: t("relative", { folder: reportsFolder }) };
  const amount = numberOf(form, "budget");
  return saveSettings(() => ({
    language: (fieldOf(form, "language") || null) as Settings["language"],
    timeZone,
    contextWindow: numberOf(form, "contextWindow"),
    weeklyBudget: amount ? { amount, unit: fieldOf(form, "budgetUnit") as Unit } : null,
    reportsFolder,
  }));
}

export async function addSource(_: unknown, form: FormData): Promise<SaveResult> {
  const t = await getTranslations("settings.errors");
  const folder = folderOf(form, "folder");
  if (!FULL_PATH.test(folder)) return { error: t("relative", { folder }) };
  if (!isFolder(resolveFolder(folder))) return { error: t("folder", { folder }) };
  const name = fieldOf(form, "name") || defaultName(resolveFolder(folder));
  return saveSettings(({ sources }) => ({
    sources: [...sources.filter((source) => source.folder !== folder), { name, folder }],
  }));
}

export async function removeSource(folder: string): Promise<SaveResult> {
  return saveSettings(({ sources }) => ({ sources: sources.filter((source) => source.folder !== folder) }));
}

export async function nameProjects(_: unknown, form: FormData): Promise<SaveResult> {
  const names = form.getAll("name").map((name) => String(name).trim());
  const given = form.getAll("directory").map((directory, index) => [String(directory), names[index] ?? ""] as const);
  return saveSettings(({ projectNames }) => {
    const all = new Map([...Object.entries(projectNames), ...given]);
    return { projectNames: Object.fromEntries([...all].filter(([, name]) => name !== "")) };
  });
}

export async function forgetProject(_: unknown, form: FormData): Promise<SaveResult> {
  const t = await getTranslations("settings.errors");
  if (!form.has("confirmed")) return { error: t("confirm") };
  return saveSettings(({ forgottenProjects }) => ({
    forgottenProjects: [...new Set([...forgottenProjects, fieldOf(form, "directory")])],
  }));
}

export async function savePrice(_: unknown, form: FormData): Promise<SaveResult> {
  const rates = Object.fromEntries(TOKEN_CLASSES.map((name) => [name, numberOf(form, name)])) as unknown as Rates;
  return saveSettings(({ prices }) => ({ prices: { ...prices, [fieldOf(form, "model")]: rates } }));
}

export async function removePrice(model: string): Promise<SaveResult> {
  return saveSettings(({ prices }) => ({
    prices: Object.fromEntries(Object.entries(prices).filter(([name]) => name !== model)),
  }));
}

export async function saveRequestText(_: unknown, form: FormData): Promise<SaveResult> {
  return saveSettings(() => ({ storeRequestText: form.has("storeRequestText") }));
}
