import { Worker } from "node:worker_threads";
import type { WatcherData, WatcherMessage } from "@/workers/watcher";
import type { Context } from "./context";
import { explain } from "./explain";
import { createProgressBar } from "./progress";

const RESTART_MS = 2_000;

/** Keeps the watcher running on a thread of its own, so that no import holds up a page. */
export function superviseWatcher(context: Context): void {
  const workerData: WatcherData = { dataFolder: context.dataFolder, givenSources: context.givenSources };
  const showProgress = createProgressBar();
  new Worker(new URL("./watcher.js", import.meta.url), { workerData })
    .on("message", (message: WatcherMessage) => showProgress(message.progress))
    .on("error", (error) => console.error(`The watcher stopped and will restart: ${explain(error)}`))
    .on("exit", () => setTimeout(() => superviseWatcher(context), RESTART_MS));
}
