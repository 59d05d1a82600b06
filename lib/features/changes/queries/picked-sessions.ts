import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import type { Usage } from "@/lib/facts/usage";
import { type Labelled, withLabels } from "@/lib/features/labels";
import type { Filter } from "@/lib/query/filter";
import { among, between, callsNamed, runsOverlapping } from "@/lib/query/scope";
import { usageTotals } from "@/lib/query/sums";

export interface PickedSession extends Usage, Labelled {
  id: string;
  title: string;
  startedAt: number;
}

/** Oldest first. An unknown id gives no row. */
export function getPickedSessions(db: Db, ids: readonly string[]): PickedSession[] {
  const rows = db
    .select({ id: sessions.id, title: sessions.title, startedAt: sessions.startedAt, ...usageTotals(runs) })
    .from(sessions)
    .innerJoin(runs, eq(runs.session, sessions.id))
    .where(among(sessions.id, ids))
    .groupBy(sessions.id)
    .orderBy(sessions.startedAt, sessions.id)
    .all();
  return withLabels(db, rows);
}

/** A session's main conversation or, where that made no call or was lost, its busiest sub-agent. */
const LEADING_RUN = sql`(SELECT id FROM runs AS own WHERE own.session = ${sessions.id}
  ORDER BY own.role = 'main' AND own.calls > 0 DESC, own.calls DESC, own.id LIMIT 1)`;

/**
 * The sessions that every filter keeps whole: by the day that they started, and by the branch of most of their main
 * conversation's calls.
 */
export function getSessionsFitting(db: Db, filters: Filter[]): string[] {
  const conditions = filters.flatMap((asked) => {
    const filter = { ...asked, agent: [], model: [] };
    return [
      runsOverlapping(filter),
      between(sessions.startedAt, sessions.startedAt, filter),
      filter.branch.length > 0 ? and(eq(runs.id, LEADING_RUN), callsNamed(runs, filter)) : undefined,
    ];
  });
  return db
    .selectDistinct({ id: sessions.id })
    .from(runs)
    .crossJoin(sessions)
    .where(and(eq(sessions.id, runs.session), ...conditions))
    .all()
    .map(({ id }) => id);
}
