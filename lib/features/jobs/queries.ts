import { and, desc, eq, gt } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { jobRuns, jobs } from "@/db/schema/jobs";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import { sumUsage, type Usage } from "@/lib/facts/usage";
import { getLiveSessions } from "@/lib/features/now";
import { cutsInto, type Filter, widenTo } from "@/lib/query/filter";
import { among, between, rowsWithin, runsOverlapping } from "@/lib/query/scope";
import { total, usageTotals } from "@/lib/query/sums";
import type { Settings } from "@/lib/settings/schema";
import { compareText, groupBy } from "@/lib/util/collections";
import { type JobOutcome, outcomeOf } from "./outcome";
import type { Work } from "./stages";

export interface Job {
  id: string;
  name: string;
  /** Any of them opens it, and its settings may be under any. */
  keys: string[];
}

export interface JobRun extends Usage, JobOutcome {
  job: string;
  jobId: string;
  project: string;
  session: string;
  at: number;
  durationMs: number;
  work: Work[];
}

export interface JobSummary extends Job, Usage {
  project: string;
  isHidden: boolean;
  /** The latest first. */
  runs: JobRun[];
}

export function getJobs(db: Db): Job[] {
  return [...groupBy(db.select().from(jobs).all(), ({ id }) => id)].map(([id, rows]) => ({
    id,
    name: rows[0]?.name ?? id,
    keys: rows.map(({ key }) => key),
  }));
}

export function getJob(db: Db, key: string): Job | undefined {
  return getJobs(db).find(({ keys }) => keys.includes(key));
}

export function chosenName({ keys }: Job, { jobNames }: Settings): string | null {
  return keys.map((key) => jobNames[key]).find(Boolean) ?? null;
}

export function isHidden({ keys }: Job, { hiddenJobs }: Settings): boolean {
  return keys.some((key) => hiddenJobs.includes(key));
}

/** The latest first. A run falls, whole, on the day that it started, and counts even if it died before any call. */
export function getJobRuns(db: Db, filter: Filter, now = Date.now()): JobRun[] {
  const { at, endedAt, error, isUnfinished } = jobRuns;
  const started = db
    .select({
      job: runs.job,
      jobId: jobs.id,
      project: runs.project,
      session: runs.session,
      at,
      endedAt,
      error,
      isUnfinished,
    })
    .from(runs)
    .crossJoin(jobRuns)
    .innerJoin(jobs, eq(jobs.key, runs.jobKey))
    .where(and(runsOverlapping(widenTo("session", filter)), eq(jobRuns.runId, runs.id), between(at, at, filter)))
    .orderBy(desc(at), runs.session)
    .all();
  if (started.length === 0) return [];
  const live = started.some((run) => run.isUnfinished) ? getLiveSessions(db, now) : [];
  const work = groupBy(
    getWork(
      db,
      filter,
      started.map(({ session }) => session),
    ),
    ({ session }) => session,
  );
  return started
    .filter(({ session }) => work.has(session) || !cutsInto("session", filter))
    .map((run) => {
      const own = work.get(run.session) ?? [];
      return Object.assign(sumUsage(own), run, outcomeOf(run, now, live), {
        durationMs: run.endedAt - run.at,
        work: own,
      });
    });
}

/** As it started. */
function getWork(db: Db, filter: Filter, sessions: string[]): Work[] {
  const { id, session, role, agent, phase, description, descriptionPattern, error } = runs;
  return db
    .select({
      id,
      session,
      role,
      agent,
      phase,
      description,
      descriptionPattern,
      error,
      model: spend.model,
      ...usageTotals(spend),
    })
    .from(runs)
    .crossJoin(spend)
    .where(and(among(session, sessions), rowsWithin(spend, { ...filter, from: null, to: null })))
    .groupBy(id, spend.model)
    .having(gt(total(spend.calls), 0))
    .orderBy(runs.at, id)
    .all();
}

/** The jobs that ran under a filter, the dearest first. */
export function getJobSummaries(db: Db, filter: Filter, settings: Settings): JobSummary[] {
  const byJob = groupBy(getJobRuns(db, filter), ({ jobId }) => jobId);
  return getJobs(db)
    .flatMap((job) => {
      const own = byJob.get(job.id) ?? [];
      return own[0]
        ? { ...job, ...sumUsage(own), project: own[0].project, isHidden: isHidden(job, settings), runs: own }
        : [];
    })
    .sort((a, b) => b.cost - a.cost || compareText(a.name, b.name));
}
