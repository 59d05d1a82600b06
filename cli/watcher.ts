import { Worker } from "node:worker_threads";
import { explain } from "@/db/explain-error";
import { watcherStatus } from "@/lib/watch/status";
import type { WatcherData, WatcherMessage } from "@/workers/watcher";
import type { Context } from "./context";
import { createProgressBar } from "./progress";

const RESTART_MS = { first: 250, longest: 30_000 };
/** Most of a scan's memory is garbage, which a small nursery gives back. */
const YOUNG_GENERATION_MB = 12;

/** Keeps the watcher running on a thread of its own, so that no import holds up a page. */
export function superviseWatcher(context: Context, restartMs = RESTART_MS.first): void {
  const { dataFolder, givenSources, givenZone, isDemo } = context;
  const workerData: WatcherData = { dataFolder, givenSources, givenZone, isDemo };
  const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB };
  const status = watcherStatus();
  const showProgress = createProgressBar();
  let delayMs = restartMs;

  new Worker(new URL("./watcher.js", import.meta.url), { workerData, resourceLimits })
    .on("message", (message: WatcherMessage) => {
      if ("progress" in message) return showProgress(message.progress);
      if (message.isPolling && !status.isPolling) {
        console.error("The system has no file watches left. The latest files are polled, and sweeps find the rest.");
      }
      Object.assign(status, { checkedAt: Date.now(), isPolling: message.isPolling });
      delayMs = RESTART_MS.first;
    })
    .on("error", (error) => {
      status.fault = { at: Date.now(), message: explain(error) };
      console.error(`The watcher stopped and will restart: ${status.fault.message}`);
    })
    .on("exit", () => setTimeout(() => superviseWatcher(context, Math.min(2 * delayMs, RESTART_MS.longest)), delayMs));
}
