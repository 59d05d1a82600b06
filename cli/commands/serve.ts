import { statSync } from "node:fs";
import { checkIntegrity } from "@/db/damage";
import { accessWarnings } from "@/lib/server/access/exposure";
import { type Runtime, startRuntime } from "@/lib/server/runtime";
import type { CommandContext } from "@/lib/settings/context";
import { contextOf, type GlobalOptions } from "../context";
import type { WarehouseOptions } from "../options/warehouse";
import { runWorker } from "../run-worker";
import { exitOnSignals } from "../signals";
import { standInWithDemo } from "../stand-in";
import { warehouseAddress } from "../warehouse-address";
import { superviseWatcher } from "../watcher";
import { checkCanListen, type ServerOptions, startWebServer } from "../web-server";

export type ServeOptions = GlobalOptions & ServerOptions;

/** Checking this much for damage takes up to a second. */
const LARGE_ARCHIVE_BYTES = 128 * 2 ** 20;

/** Runs the watcher and the dashboard in this process until it is told to stop. */
export async function serve(options: ServeOptions & WarehouseOptions): Promise<void> {
  const context = contextOf(options);
  const warehouse = options.warehouse === undefined ? null : warehouseAddress(options.warehouse, options.insecure);
  await checkCanListen(options, context.dataFolder);
  // Migrates the archive, or refuses it, before anything else opens it.
  const runtime = startRuntime(context, options);
  runtime.warehouse = warehouse;
  const { db } = runtime.own;
  for (const warning of accessWarnings(db)) console.error(warning);
  if (statSync(db.$client.name).size > LARGE_ARCHIVE_BYTES) {
    runtime.checking = runWorker("integrity", context.dataFolder);
    const watching = runtime.checking.then(() => {
      runtime.checking = null;
      return startWatching(context, runtime);
    });
    await Promise.all([startWebServer(options), watching]);
  } else {
    checkIntegrity(db.$client);
    await startWatching(context, runtime);
    await startWebServer(options);
  }
}

async function startWatching(context: CommandContext, runtime: Runtime): Promise<void> {
  // No sooner: an orderly exit would wait for the check, which cannot be cut short.
  exitOnSignals();
  if (runtime.warehouse) return;
  await standInWithDemo(runtime);
  void superviseWatcher(context, runtime.watcher);
}
