import { startRuntime } from "@/lib/server/runtime";
import { contextOf } from "../context";
import { writeDemoFolder } from "../demo-archive";
import { reportDemoPlan } from "../demo-plan";
import { runWorker } from "../run-worker";
import { superviseWatcher } from "../watcher";
import { checkCanListen, startWebServer } from "../web-server";
import type { ServeOptions } from "./serve";

/** Leaves the user's own archive and folders alone, whatever `--data` and `--source` say. */
export async function demo(options: ServeOptions): Promise<void> {
  await checkCanListen(options);
  const { context } = await writeDemoFolder({ zone: contextOf({ tz: options.tz }).givenZone, hasSettings: true });
  await runWorker("catch-up", context);
  reportDemoPlan(context.dataFolder);

  void superviseWatcher(context, startRuntime(context, options).watcher);
  await startWebServer(options);
}
