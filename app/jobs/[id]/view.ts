import { getJobRuns, type Job, type JobRun } from "@/lib/features/jobs/queries";
import { stagesOfRuns } from "@/lib/features/jobs/stage-models";
import type { Stage } from "@/lib/features/jobs/stages";
import { type StandOut, standOutsAmong } from "@/lib/features/jobs/stand-outs";
import { getJobStatuses, type JobStatus } from "@/lib/features/jobs/status";
import { everything, type Filter } from "@/lib/query/filter";
import { NO_DIMENSIONS, type ParamChanges } from "@/lib/query/links";
import type { Page } from "@/lib/server/page";
import { getUnderWay } from "@/lib/server/under-way";

export interface JobView {
  page: Page;
  job: Job;
  /** The page's days, and this job alone. */
  filter: Filter;
  /** The same, for a link. */
  only: ParamChanges;
  /** The latest first. */
  runs: JobRun[];
  stages: Stage[];
  standOuts: StandOut[];
  status: JobStatus | undefined;
}

export function getJobView(page: Page, job: Job): JobView {
  const { from, to, zone } = page.filter;
  const filter = { ...everything(zone), from, to, job: [job.name] };
  const runs = getJobRuns(page.db, filter);
  const stages = stagesOfRuns(runs);
  return {
    ...{ page, job, filter, runs, stages },
    only: { ...NO_DIMENSIONS, job: job.name },
    standOuts: standOutsAmong(runs, stages, page.unit),
    status: getJobStatuses(page.db, zone, Date.now(), getUnderWay(page.db)).find(({ id }) => id === job.id),
  };
}
