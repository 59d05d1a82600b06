import { fork } from "node:child_process";
import { once } from "node:events";
import type { CatchUpJob, CatchUpMessage } from "@/workers/catch-up";
import { createProgressBar } from "./progress";

/** Imports in a process of its own. A thread would leave its memory with the allocator, for as long as the server runs. */
export async function catchUp({ dataFolder, givenSources }: CatchUpJob): Promise<void> {
  const child = fork(new URL("./catch-up.js", import.meta.url));
  const showProgress = createProgressBar();
  let failure: string | undefined;
  child.on("message", (message: CatchUpMessage) => {
    if ("progress" in message) showProgress(message.progress);
    else failure = message.failure;
  });
  child.send({ dataFolder, givenSources } satisfies CatchUpJob);

  const stop = (): void => void child.kill();
  process.prependListener("exit", stop);
  const [code, signal] = await once(child, "close").finally(() => process.off("exit", stop));
  if (failure !== undefined || code !== 0) throw new Error(failure ?? `The import ended with ${signal ?? code}.`);
}
