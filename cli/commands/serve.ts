import { openArchive } from "@/db/connection";
import { type Context, contextOf, type GlobalOptions } from "../context";
import { superviseWatcher } from "../watcher";
import { checkAddress, type ServerOptions, startWebServer } from "../web-server";

export type ServeOptions = GlobalOptions & ServerOptions;

export async function serve(options: ServeOptions): Promise<void> {
  const context = contextOf(options);
  await checkAddress(options);
  await serveArchive(context, options);
}

/** Runs the watcher and the dashboard in this process until it is told to stop. */
export async function serveArchive(context: Context, options: ServerOptions): Promise<void> {
  // Migrates the archive, or refuses it, before anything else opens it.
  openArchive(context.dataFolder).$client.close();
  process.env.TOKENTAB_DATA = context.dataFolder;
  process.env.TOKENTAB_ZONE = context.givenZone ?? "";
  process.env.TOKENTAB_SOURCES = JSON.stringify(context.givenSources);
  // Every write is a transaction, so there is nothing to finish first.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));

  superviseWatcher(context);
  await startWebServer(options);
}
