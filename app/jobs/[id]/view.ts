import { getJobRuns, type Job, type JobRun } from "@/lib/features/jobs/queries";
import { missedBetween, rhythmOf } from "@/lib/features/jobs/rhythm";
import { stagesOfRuns } from "@/lib/features/jobs/stage-models";
import type { Stage } from "@/lib/features/jobs/stages";
import { type StandOut, standOutsAmong } from "@/lib/features/jobs/stand-outs";
import { getJobStatuses, type JobStatus } from "@/lib/features/jobs/status";
import { everything, type Filter } from "@/lib/query/filter";
import { NO_DIMENSIONS, type ParamChanges } from "@/lib/query/links";
import type { Page } from "@/lib/server/page";
import { getUnderWay } from "@/lib/server/under-way";

/** A run, or the times in a row at which one was due. */
export interface Occasion {
  at: number;
  run?: JobRun;
  missed: number;
}

export interface JobView {
  page: Page;
  job: Job;
  /** The page's days, and this job alone. */
  filter: Filter;
  /** The same, for a link. */
  only: ParamChanges;
  /** Both have the latest first. */
  runs: JobRun[];
  occasions: Occasion[];
  stages: Stage[];
  standOuts: StandOut[];
  status: JobStatus | undefined;
}

export function getJobView(page: Page, job: Job): JobView {
  const { from, to, zone } = page.filter;
  const filter = { ...everything(zone), from, to, job: [job.name] };
  const runs = getJobRuns(page.db, filter);
  const stages = stagesOfRuns(runs);
  const status = getJobStatuses(page.db, zone, Date.now(), getUnderWay(page.db)).find(({ id }) => id === job.id);
  return {
    ...{ page, job, filter, runs, stages, status },
    occasions: occasionsOf(runs, status, zone),
    only: { ...NO_DIMENSIONS, job: job.name },
    standOuts: standOutsAmong(runs, stages, page.unit),
  };
}

function occasionsOf(runs: readonly JobRun[], status: JobStatus | undefined, zone: string): Occasion[] {
  // A retired job has no rhythm left, but had one.
  const rhythm = status?.rhythm ?? rhythmOf(runs.map(({ at }) => at).reverse(), zone);
  return runs.flatMap((run, index) => {
    const next = runs[index - 1];
    const since = run.session === status?.lastSession ? status.missed : [];
    const due = next && rhythm ? missedBetween(rhythm, run.at, next.at) : since;
    return [...(due[0] ? [{ at: due[0], missed: due.length }] : []), { at: run.at, run, missed: 0 }];
  });
}
