import { cache } from "react";
import { isSyncHookInstalled } from "@/lib/hooks/install/status";
import type { Source } from "@/lib/ingest/sources";
import { resolveDataFolder } from "@/lib/settings/data-folder";
import { parseSettings, readSettings } from "@/lib/settings/file";
import type { Settings } from "@/lib/settings/schema";
import { systemZone } from "@/lib/time/zones";

const SYSTEM_ZONE = systemZone();

export function dataFolder(): string {
  return resolveDataFolder(process.env.TOKENTAB_DATA);
}

export function givenZone(): string | null {
  return process.env.TOKENTAB_ZONE || null;
}

export function givenSources(): Source[] {
  return JSON.parse(process.env.TOKENTAB_SOURCES ?? "[]");
}

/** A server that was given its folders reads nothing in the user's home, Claude Code's settings included. */
export function hasSyncHook(): boolean {
  return givenSources().length === 0 && isSyncHookInstalled(dataFolder());
}

/** While a demo stands in for an empty archive: that archive's folder, to which the reader can add a source. */
export function awaitingFolder(): string | null {
  return process.env.TOKENTAB_AWAITING || null;
}

export function isDemo(): boolean {
  return process.env.TOKENTAB_DEMO === "1";
}

/** Read once per request, so that an edit by hand shows at once. */
export const getSettings = cache((): Settings => readSettings(dataFolder()));

/** For the shell, which must still stand around the page that says what is wrong with the file. */
export function getSettingsOrDefaults(): Settings {
  try {
    return getSettings();
  } catch {
    return parseSettings({});
  }
}

export function zoneOf(settings: Settings): string {
  return givenZone() ?? settings.timeZone ?? SYSTEM_ZONE;
}
