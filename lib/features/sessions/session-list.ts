import { desc, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import type { EndingError } from "@/lib/analysis/session-types";
import { sumUsage, type Usage } from "@/lib/facts/usage";
import { cachedByDay } from "@/lib/query/cache/by-day";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { among, rowsWithin } from "@/lib/query/scope";
import { total, usageTotals } from "@/lib/query/sums";
import { groupBy, sumBy } from "@/lib/util/collections";

export interface SessionRow extends Usage {
  id: string;
  title: string;
  project: string;
  client: string;
  source: string;
  startedAt: number;
  /** What it ended on. */
  error: EndingError | null;
  requests: number;
  scriptedRequests: number;
  launches: number;
}

const getDaySessions = cachedByDay((db, days) => {
  const keys = { day: getCalendar(db, days).day(spend.at), id: runs.session };
  return db
    .select({
      ...keys,
      project: runs.project,
      client: runs.client,
      source: runs.source,
      requests: total(spend.requests),
      scriptedRequests: total(spend.scriptedRequests),
      launches: total(spend.launches),
      ...usageTotals(spend),
    })
    .from(runs)
    .crossJoin(spend)
    .where(rowsWithin(spend, days))
    .groupBy(...Object.values(keys))
    .all();
});

type DaySession = ReturnType<typeof getDaySessions>[number];

/** The sessions that own a call under the filter, latest first, with what they spent under it. */
export function getSessionList(db: Db, filter: Filter): SessionRow[] {
  const daysOf = groupBy(getDaySessions(db, filter), ({ id }) => id);
  // Not cached by day: a session's title and ending can change while its earlier days do not.
  return db
    .select({
      id: sessions.id,
      title: sessions.title,
      startedAt: sessions.startedAt,
      error: sql<EndingError | null>`(SELECT error FROM runs WHERE session = ${sessions}.id AND role = 'main')`,
    })
    .from(sessions)
    .where(among(sessions.id, daysOf.keys()))
    .orderBy(desc(sessions.startedAt), sessions.id)
    .all()
    .map((session) => Object.assign(sumDays(daysOf.get(session.id) ?? []), session))
    .filter(({ calls }) => calls > 0);
}

function sumDays(days: DaySession[]): Omit<DaySession, "day" | "id"> {
  const { project, client, source } = days[0] as DaySession;
  return Object.assign(sumUsage(days), {
    project,
    client,
    source,
    requests: sumBy(days, (day) => day.requests),
    scriptedRequests: sumBy(days, (day) => day.scriptedRequests),
    launches: sumBy(days, (day) => day.launches),
  });
}
