import type { Context } from "./context";

/** Tells the pages which archive to show. They read these variables at each request. */
export function showArchive(context: Context, { isDemo = false } = {}): void {
  process.env.TOKENTAB_DATA = context.dataFolder;
  process.env.TOKENTAB_ZONE = context.givenZone ?? "";
  process.env.TOKENTAB_SOURCES = JSON.stringify(context.givenSources);
  process.env.TOKENTAB_DEMO = isDemo ? "1" : "";
}
