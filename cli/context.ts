import { resolveDataFolder } from "@/lib/settings/data-folder";
import { parseSource, type Source } from "@/lib/settings/sources";
import { parseZone } from "@/lib/util/zones";

export interface GlobalOptions {
  data?: string;
  source?: string[];
  tz?: string;
}

export interface CommandContext {
  dataFolder: string;
  /** Those named on the command line. */
  givenSources: Source[];
  givenZone: string | null;
  isDemo: boolean;
}

/** Checks the options that every command takes. Nothing is written until they have passed. */
export function contextOf(options: GlobalOptions): CommandContext {
  const givenZone = options.tz === undefined ? null : parseZone(options.tz);
  const givenSources = (options.source ?? []).map(parseSource);
  return { dataFolder: resolveDataFolder(options.data), givenSources, givenZone, isDemo: false };
}
