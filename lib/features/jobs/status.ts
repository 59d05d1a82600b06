import { and, eq, gt, lte } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { jobRuns, jobs } from "@/db/schema/jobs";
import { runs } from "@/db/schema/sessions";
import type { EndingError } from "@/lib/analysis/session-types";
import type { LiveSession } from "@/lib/features/now";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { groupBy } from "@/lib/util/collections";
import { DAY_MS } from "@/lib/util/days";
import { type JobOutcome, outcomeOf } from "./outcome";
import { missedBetween, RHYTHM_WINDOW_MS, type Rhythm, rhythmOf } from "./rhythm";

/** Long enough to be seen after a weekend. A job that stays silent for longer has been retired. */
const NEWS_MS = 4 * DAY_MS;
const LOOK_BACK_MS = 2 * RHYTHM_WINDOW_MS;

/** How a job stands at this instant, whatever the filter. */
export interface JobStatus {
  id: string;
  lastSession: string;
  lastStart: number;
  /** Null if it has none, or has been retired. */
  rhythm: Rhythm | null;
  /** The times at which it has been due since its last run. */
  missed: number[];
  /** Its latest runs, if they all failed and that is still news. */
  failures: { session: string; at: number; failure: EndingError }[];
}

const getRecent = cachedUntilChanged((db: Db, today: number, zone: string) => {
  const { at, endedAt, error, isUnfinished } = jobRuns;
  const rows = db
    .select({ id: jobs.id, session: runs.session, at, endedAt, error, isUnfinished })
    .from(jobs)
    .crossJoin(runs)
    .crossJoin(jobRuns)
    .where(
      and(
        eq(runs.jobKey, jobs.key),
        eq(jobRuns.runId, runs.id),
        gt(at, today - LOOK_BACK_MS),
        lte(at, today + 2 * DAY_MS),
      ),
    )
    .orderBy(at, runs.session)
    .all();
  return [...groupBy(rows, ({ id }) => id).values()].map((ofJob) => ({
    ofJob,
    rhythm: rhythmOf(
      ofJob.map((run) => run.at),
      zone,
    ),
  }));
});

/** Of the jobs that have run lately. */
export function getJobStatuses(db: Db, zone: string, now: number, live: readonly LiveSession[]): JobStatus[] {
  return getRecent(db, now - (now % DAY_MS), zone).flatMap(({ ofJob, rhythm }) => {
    const last = ofJob.at(-1);
    if (!last) return [];
    const judged = (run: typeof last): JobOutcome => outcomeOf(run, now, live);
    const isOver = (at: number): boolean => now - at > Math.max(NEWS_MS, rhythm?.gapMs ?? 0);
    const due = rhythm && judged(last).outcome ? missedBetween(rhythm, last.at, now) : [];
    const isRetired = isOver(due[0] ?? now);
    const failures = ofJob.slice(ofJob.findLastIndex((run) => judged(run).outcome === "ok") + 1).flatMap((run) => {
      const { failure } = judged(run);
      return failure ? { session: run.session, at: run.endedAt, failure } : [];
    });
    return {
      id: last.id,
      lastSession: last.session,
      lastStart: last.at,
      rhythm: isRetired ? null : rhythm,
      missed: isRetired ? [] : due,
      failures: isOver(failures.at(-1)?.at ?? 0) ? [] : failures,
    };
  });
}
