import { fork } from "node:child_process";
import { once } from "node:events";
import type { CatchUpJob } from "@/workers/catch-up";
import type { ChildMessage } from "@/workers/child/take-job";
import type { DemoJob } from "@/workers/demo";
import { createProgressBar } from "./progress";

interface Jobs {
  "catch-up": CatchUpJob;
  demo: DemoJob;
}

/** Runs a worker as a process. A thread would leave its memory with the allocator, for as long as the server runs. */
export async function inChildProcess<Name extends keyof Jobs>(name: Name, job: Jobs[Name]): Promise<void> {
  const child = fork(new URL(`./${name}.js`, import.meta.url));
  const showProgress = createProgressBar();
  let failure: string | undefined;
  child.on("message", (message: ChildMessage) => {
    if ("progress" in message) showProgress(message.progress);
    else failure = message.failure;
  });
  child.send(job);

  const stop = (): void => void child.kill();
  process.prependListener("exit", stop);
  const [code, signal] = await once(child, "close").finally(() => process.off("exit", stop));
  if (failure !== undefined || code !== 0)
    throw new Error(failure ?? `The ${name} process ended with ${signal ?? code}.`);
}
