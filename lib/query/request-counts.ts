import { count, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, turns } from "@/db/schema/sessions";
import type { TurnOrigin } from "@/lib/analysis/session-types";
import { sumBy } from "@/lib/util/collections";
import type { Day } from "@/lib/util/days";
import { cachedUntilChanged } from "./cache/until-changed";
import { getCalendar } from "./calendar";
import type { Filter } from "./filter";
import { requestScope, splitsRequests } from "./request-scope";

export interface RequestCounts {
  requests: number;
  scriptedRequests: number;
}

export type DailyRequests = readonly (RequestCounts & { day: Day })[];

export function sumRequests(parts: readonly RequestCounts[]): RequestCounts {
  return {
    requests: sumBy(parts, (part) => part.requests),
    scriptedRequests: sumBy(parts, (part) => part.scriptedRequests),
  };
}

/** Counts the rows of `getLargestRequests`. */
export const getDailyRequests = cachedUntilChanged((db: Db, filter: Filter): DailyRequests => {
  const { parts, on, where } = requestScope(db, filter);
  const day = getCalendar(db, filter).day(turns.at);
  const from = (origin: TurnOrigin): SQL<number> => count(sql`nullif(${turns.origin} = ${origin}, 0)`);
  return db
    .select({ day, requests: from("human"), scriptedRequests: from("scripted") })
    .from(runs)
    .crossJoin(turns)
    .leftJoin(parts, on)
    .where(where)
    .groupBy(day)
    .all();
});

/**
 * The requests that led to a filter's spend. The spend itself counts a request once, where it was made, so under an
 * agent or a model it lacks those that only set it to work.
 */
export function getRequestsInvolved(db: Db, filter: Filter, spend: DailyRequests): DailyRequests {
  return splitsRequests(filter) ? getDailyRequests(db, filter) : spend;
}
