import { parseSource, resolveSources, type Source } from "@/lib/ingest/sources";
import { resolveDataFolder } from "@/lib/settings/data-folder";
import { readSettings } from "@/lib/settings/file";
import type { Settings } from "@/lib/settings/schema";
import { parseZone } from "@/lib/time/zones";

export interface GlobalOptions {
  data?: string;
  source?: string[];
  tz?: string;
}

export interface Context {
  dataFolder: string;
  settings: Settings;
  /** Those named on the command line. */
  givenSources: Source[];
  sources: Source[];
  givenZone: string | null;
  isDemo: boolean;
}

/** Checks the options that every command takes. Nothing is written until they have passed. */
export function contextOf(options: GlobalOptions): Context {
  const givenZone = options.tz === undefined ? null : parseZone(options.tz);
  const givenSources = (options.source ?? []).map(parseSource);
  const dataFolder = resolveDataFolder(options.data);
  const settings = readSettings(dataFolder);
  return {
    dataFolder,
    settings,
    givenSources,
    sources: resolveSources(givenSources, settings),
    givenZone,
    isDemo: false,
  };
}
