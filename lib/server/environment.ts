import { cache } from "react";
import { folderOf } from "@/db/connection";
import { type LoadedSettings, loadSettings, peekAtSettings } from "@/lib/archive/settings";
import { zoneInForce } from "@/lib/settings/context";
import type { Settings } from "@/lib/settings/schema";
import { runtime } from "./runtime";

export function dataFolder(): string {
  return folderOf(runtime().own.db);
}

/** The figures on show are made up. */
export function isDemo(): boolean {
  return runtime().isDemo || runtime().standIn !== null;
}

/** Read once per request, so that an edit by hand shows at once. */
export const getLoadedSettings = cache((): Omit<LoadedSettings, "revision"> => {
  const { own, checking } = runtime();
  return checking ? peekAtSettings(own.db) : loadSettings(own.db);
});

export function getSettings(): Settings {
  return getLoadedSettings().settings;
}

export function zoneOf(settings: Settings): string {
  return zoneInForce(runtime().givenZone, settings);
}
