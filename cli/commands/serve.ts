import { openArchive } from "@/db/connection";
import { verifyArchive } from "@/db/damage";
import { withSmallCache } from "@/db/small-cache";
import { contextOf, type GlobalOptions } from "../context";
import { showArchive } from "../page-source";
import { exitOnSignals } from "../signals";
import { standInWithDemo } from "../stand-in";
import { superviseWatcher } from "../watcher";
import { checkAddress, type ServerOptions, startWebServer } from "../web-server";

export type ServeOptions = GlobalOptions & ServerOptions;

/** Runs the watcher and the dashboard in this process until it is told to stop. */
export async function serve(options: ServeOptions): Promise<void> {
  const context = contextOf(options);
  await checkAddress(options);
  // Migrates the archive, or refuses it, before anything else opens it.
  const db = withSmallCache(openArchive(context.dataFolder));
  verifyArchive(db.$client);
  exitOnSignals();
  showArchive(context);
  await standInWithDemo(db, context);

  void superviseWatcher(context);
  await startWebServer(options);
}
