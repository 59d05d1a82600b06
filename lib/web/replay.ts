import { getOrCreate } from "@/lib/collections";
import { UserError } from "@/lib/errors";
import { getArchiveVersion } from "@/lib/queries/archive-version";
import type { ReplayAnswer, ReplayJobs } from "@/workers/replay";
import { getArchive } from "./archive";
import { dataFolder } from "./environment";
import { ReplayThread } from "./replay-thread";

const REMEMBERED_ANSWERS = 50;

/** Each route is a bundle of its own; they share one thread through the global object. */
const shared: typeof globalThis & {
  tokentabReplay?: { thread: ReplayThread; answers: Map<string, Promise<ReplayAnswer>> };
} = globalThis;

/** Runs a job off the thread that serves pages. An answer serves again until the archive changes. */
export async function inReplayWorker<Job extends keyof ReplayJobs>(
  job: Job,
  ...args: Parameters<ReplayJobs[Job]>
): Promise<Awaited<ReturnType<ReplayJobs[Job]>>> {
  const key = JSON.stringify([getArchiveVersion(await getArchive()), job, args]);
  shared.tokentabReplay ??= { thread: new ReplayThread(dataFolder()), answers: new Map() };
  const { thread, answers } = shared.tokentabReplay;
  const pending = getOrCreate(answers, key, () => thread.ask({ job, args }));
  for (const old of [...answers.keys()].slice(0, -REMEMBERED_ANSWERS)) answers.delete(old);
  try {
    const answer = await pending;
    if ("failure" in answer) throw new (answer.isUsersFault ? UserError : Error)(answer.failure);
    return answer.result as Awaited<ReturnType<ReplayJobs[Job]>>;
  } catch (error) {
    answers.delete(key);
    throw error;
  }
}
