import type { CommandContext } from "@/lib/settings/context";
import { resolveDataFolder } from "@/lib/settings/data-folder";
import { parseSource } from "@/lib/settings/sources";
import { parseZone } from "@/lib/util/zones";

export interface GlobalOptions {
  data?: string;
  source?: string[];
  tz?: string;
}

/** Checks the options that every command takes. Nothing is written until they have passed. */
export function contextOf(options: GlobalOptions): CommandContext {
  const givenZone = options.tz === undefined ? null : parseZone(options.tz);
  const givenSources = (options.source ?? []).map(parseSource);
  return { dataFolder: resolveDataFolder(options.data), givenSources, givenZone, isDemo: false };
}
