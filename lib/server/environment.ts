import { cache } from "react";
import { folderOf } from "@/db/connection";
import { type LoadedSettings, loadSettings } from "@/lib/archive/settings";
import { type HookState, syncHookState } from "@/lib/features/hooks/install/status";
import type { Settings } from "@/lib/settings/schema";
import { systemZone } from "@/lib/util/zones";
import { runtime } from "./runtime";

const SYSTEM_ZONE = systemZone();

export function dataFolder(): string {
  return folderOf(runtime().own.db);
}

/** A server that was given its folders reads nothing in the user's home, Claude Code's settings included. */
export function syncHook(): HookState {
  return runtime().givenSources.length === 0 ? syncHookState(dataFolder()) : "missing";
}

/** The figures on show are made up. */
export function isDemo(): boolean {
  return runtime().isDemo || runtime().standIn !== null;
}

/** Read once per request, so that an edit by hand shows at once. */
export const getLoadedSettings = cache((): LoadedSettings => loadSettings(runtime().own.db));

export function getSettings(): Settings {
  return getLoadedSettings().settings;
}

export function zoneOf(settings: Settings): string {
  return runtime().givenZone ?? settings.timeZone ?? SYSTEM_ZONE;
}
