import { getArchiveVersion } from "@/lib/query/cache/archive-version";
import { getOrCreate } from "@/lib/util/collections";
import { UserError } from "@/lib/util/errors";
import type { ReplayJobs } from "@/workers/replay";
import { shownArchive } from "./runtime";

const REMEMBERED_ANSWERS = 50;

/** Runs a job off the thread that serves pages. An answer serves again until the archive changes. */
export async function inReplayWorker<Job extends keyof ReplayJobs>(
  job: Job,
  ...args: Parameters<ReplayJobs[Job]>
): Promise<Awaited<ReturnType<ReplayJobs[Job]>>> {
  const { db, replays } = shownArchive();
  const { answers } = replays;
  const key = JSON.stringify([getArchiveVersion(db), job, args]);
  const pending = getOrCreate(answers, key, () => replays.ask({ job, args }));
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
