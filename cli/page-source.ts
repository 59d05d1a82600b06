import type { Context } from "./context";

interface Shown {
  /** The empty archive that a demo stands in for. */
  awaiting?: Context;
}

/** Tells the pages which archive to show. They read these variables at each request. */
export function showArchive(context: Context, { awaiting }: Shown = {}): void {
  process.env.TOKENTAB_DATA = context.dataFolder;
  process.env.TOKENTAB_ZONE = context.givenZone ?? "";
  process.env.TOKENTAB_SOURCES = JSON.stringify(context.givenSources);
  process.env.TOKENTAB_DEMO = context.isDemo ? "1" : "";
  // Folders from the settings count only where none is given on the command line.
  process.env.TOKENTAB_AWAITING = awaiting?.givenSources.length === 0 ? awaiting.dataFolder : "";
}
