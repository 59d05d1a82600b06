import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { pullRequests } from "@/db/schema/branches";
import { runs } from "@/db/schema/sessions";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { getOrCreate } from "@/lib/util/collections";
import { addDays } from "@/lib/util/days";
import { Attribution, type Mention, REACH_DAYS } from "../attribution";
import { type Stretch, sumWork, type Work } from "../work";
import { getShortStretches, getStretches } from "./stretches";

export interface PullRequestRow extends Work {
  opening: Mention;
}

const { url, at, turn, branch } = pullRequests;

/** Of the whole archive, so that no filter changes which pull request a call served. */
const getAttribution = cachedUntilChanged((db: Db): Attribution => {
  const mentions = db
    .select({ url, at, turn, branch, session: runs.session, project: runs.project })
    .from(pullRequests)
    .crossJoin(runs)
    .where(eq(runs.id, pullRequests.runId))
    .orderBy(at, runs.session, url);
  return new Attribution(mentions.all());
});

/** The pull requests that were opened under a filter. */
export function getOpenings(db: Db, filter: Filter): Mention[] {
  const { openings } = getAttribution(db);
  const inView = db
    .selectDistinct({ url, at })
    .from(runs)
    .crossJoin(pullRequests)
    .where(rowsWithin(pullRequests, filter));
  return inView.all().flatMap((mention) => {
    const opening = openings.get(mention.url);
    return opening?.at === mention.at ? [opening] : [];
  });
}

/** By address, the work under a filter that served each pull request. */
export const getStretchesByPullRequest = cachedUntilChanged((db: Db, filter: Filter): Map<string, Stretch[]> => {
  const attribution = getAttribution(db);
  const served = new Map<string, Stretch[]>();
  if (attribution.openings.size === 0) return served;
  const stretches = getStretches(db, filter);
  const isDivided = (stretch: Stretch): boolean =>
    attribution.urlAt(stretch, stretch.first) !== attribution.urlAt(stretch, stretch.last);
  const divided = new Set(stretches.filter(isDivided).map(({ session }) => session));
  const whole = stretches.filter(({ session }) => !divided.has(session));
  for (const stretch of whole.concat(getShortStretches(db, filter, divided))) {
    const url = attribution.urlAt(stretch, stretch.first);
    if (url) getOrCreate(served, url, () => []).push(stretch);
  }
  return served;
});

/** The pull requests that were opened or worked on under a filter, latest first, with their work under it. */
export function getPullRequests(db: Db, filter: Filter): PullRequestRow[] {
  const served = getStretchesByPullRequest(db, filter);
  const opened = new Set(getOpenings(db, filter));
  return [...getAttribution(db).openings.values()]
    .filter((opening) => opened.has(opening) || served.has(opening.url))
    .filter((opening) => filter.branch.length === 0 || filter.branch.includes(opening.branch))
    .map((opening) => rowOf(opening, served))
    .reverse();
}

/** For medians: a pull request falls, whole, on the day that it was opened. One with no call of its own is left out. */
export function getWholePullRequests(db: Db, filter: Filter): PullRequestRow[] {
  // Its calls on an agent or a model count, whichever agent or model opened it.
  const openings = getOpenings(db, { ...filter, agent: [], model: [] });
  if (openings.length === 0) return [];
  const [from, to] = [filter.from && addDays(filter.from, -REACH_DAYS), filter.to && addDays(filter.to, REACH_DAYS)];
  const served = getStretchesByPullRequest(db, { ...filter, from, to, branch: [] });
  return openings.map((opening) => rowOf(opening, served)).filter(({ calls }) => calls > 0);
}

function rowOf(opening: Mention, served: ReadonlyMap<string, Stretch[]>): PullRequestRow {
  return Object.assign(sumWork(served.get(opening.url) ?? []), { opening });
}
