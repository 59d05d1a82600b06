import { desc, eq, gt, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import type { EndingError } from "@/lib/analysis/session-types";
import type { Usage } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { total, usageTotals } from "@/lib/query/sums";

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

/** The sessions that own a call under the filter, latest first, with what they spent under it. */
export function getSessionList(db: Db, filter: Filter): SessionRow[] {
  return (
    db
      .select({
        id: runs.session,
        title: sessions.title,
        project: runs.project,
        client: runs.client,
        source: runs.source,
        startedAt: sessions.startedAt,
        error: sql<EndingError | null>`(SELECT error FROM runs AS own WHERE own.session = ${sessions.id} AND own.role = 'main')`,
        requests: total(spend.requests),
        scriptedRequests: total(spend.scriptedRequests),
        launches: total(spend.launches),
        ...usageTotals(spend),
      })
      .from(runs)
      .crossJoin(spend)
      .innerJoin(sessions, eq(sessions.id, runs.session))
      .where(rowsWithin(spend, filter))
      // Not by `runs.session`, whose index SQLite would then walk from end to end.
      .groupBy(sessions.id)
      .having(gt(total(spend.calls), 0))
      .orderBy(desc(sessions.startedAt), runs.session)
      .all()
  );
}
