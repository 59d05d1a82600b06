import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { CommandContext } from "@/lib/settings/context";
import type { DemoJob } from "@/workers/demo";
import { createProgressBar } from "./progress";

interface Jobs {
  "catch-up": CommandContext;
  demo: DemoJob;
  integrity: string;
}

/** Runs a worker to its end, and shows its progress. */
export async function runWorker<Name extends keyof Jobs>(name: Name, workerData: Jobs[Name]): Promise<void> {
  const worker = new Worker(new URL(`./${name}.js`, import.meta.url), { workerData });
  worker.on("message", createProgressBar());
  // First, or it would go on writing in a folder that is being removed.
  const stop = (): void => void worker.terminate();
  process.prependListener("exit", stop);
  await once(worker, "exit").finally(() => process.off("exit", stop));
}
