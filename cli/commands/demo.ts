import { createDemoArchive } from "../demo-archive";
import { showArchive } from "../page-source";
import { superviseWatcher } from "../watcher";
import { checkAddress, startWebServer } from "../web-server";
import type { ServeOptions } from "./serve";

/** Leaves the user's own archive and folders alone, whatever `--data` and `--source` say. */
export async function demo(options: ServeOptions): Promise<void> {
  await checkAddress(options);
  const context = await createDemoArchive(options.tz);
  showArchive(context);

  // No transcript will come, but a change of settings must still reach what is derived.
  void superviseWatcher(context);
  await startWebServer(options);
}
