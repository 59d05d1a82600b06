import type { EndingError } from "@/lib/analysis/session-types";
import { chosenName, getJobStatuses, getJobs, isHidden, type JobStatus } from "@/lib/features/jobs";
import { jobPath } from "@/lib/query/links";
import type { AlertKind, Scene } from "../kind";

interface OfJob {
  job: string;
  /** Only one that the user gave: a job is otherwise named after its prompt, which no alert holds. */
  name: string | null;
  count: number;
  at: number;
}

function watched({ db, settings, zone, now, live }: Scene): (JobStatus & Pick<OfJob, "name">)[] {
  const troubled = getJobStatuses(db, zone, now, live).filter(({ missed, failures }) => missed[0] ?? failures[0]);
  const jobs = troubled.length > 0 ? getJobs(db) : [];
  return troubled.flatMap((status) => {
    const job = jobs.find(({ id }) => id === status.id);
    if (!job || isHidden(job, settings)) return [];
    return { name: chosenName(job, settings), ...status };
  });
}

export const jobFailed: AlertKind<OfJob & { failure: EndingError }> = {
  find: (scene) =>
    watched(scene).flatMap(({ id, name, failures }) => {
      const [first, last] = [failures[0], failures.at(-1)];
      if (!first || !last) return [];
      const { session, at, failure } = last;
      // Failures in a row are one alert.
      return { key: [first.session], session, figures: { job: id, name, count: failures.length, at, failure } };
    }),
  describe: ({ name, count, at, failure }, { t, format }) => ({
    title: name ? t("alerts.job_failed.named", { name }) : t("alerts.job_failed.title"),
    detail: t("alerts.job_failed.detail", { failure, count, moment: format.moment(at) }),
  }),
  href: ({ job }) => jobPath(job),
};

export const jobMissed: AlertKind<OfJob & { lastStart: number }> = {
  find: (scene) =>
    watched(scene).flatMap(({ id, name, missed, lastSession: session, lastStart }) => {
      const [at] = missed;
      return at ? { key: [session], session, figures: { job: id, name, count: missed.length, at, lastStart } } : [];
    }),
  describe: ({ name, count, at, lastStart }, { t, format }) => ({
    title: name ? t("alerts.job_missed.named", { name }) : t("alerts.job_missed.title"),
    detail: t("alerts.job_missed.detail", { count, due: format.moment(at), last: format.moment(lastStart) }),
  }),
  href: ({ job }) => jobPath(job),
};
