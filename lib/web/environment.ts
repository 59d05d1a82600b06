import { cache } from "react";
import { resolveDataFolder } from "@/lib/settings/data-folder";
import { parseSettings, readSettings } from "@/lib/settings/file";
import type { Settings } from "@/lib/settings/schema";
import { systemZone } from "@/lib/time/zones";

const SYSTEM_ZONE = systemZone();

export function dataFolder(): string {
  return resolveDataFolder(process.env.TOKENTAB_DATA);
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
  return process.env.TOKENTAB_ZONE || settings.timeZone || SYSTEM_ZONE;
}
