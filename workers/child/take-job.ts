import { explain } from "@/db/explain-error";
import type { ImportProgress } from "@/db/notes";

export type ChildMessage = { progress: ImportProgress } | { failure: string };

const server = process.ppid;

export function tell(message: ChildMessage): void {
  // A server that was killed could not end this process, and a job is too busy to hear the channel close.
  if (process.ppid !== server) process.exit(1);
  process.send?.(message);
}

/** Does the one job that cli/child.ts started this process for. */
export function takeJob<Job>(work: (job: Job) => void | Promise<void>): void {
  process.once("message", async (job: Job) => {
    try {
      await work(job);
    } catch (error) {
      tell({ failure: explain(error) });
    }
  });
}
