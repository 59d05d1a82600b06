import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { edits } from "@/db/schema/branches";
import { runs, sessions } from "@/db/schema/sessions";
import type { Filter } from "@/lib/query/filter";
import { among } from "@/lib/query/scope";
import { total } from "@/lib/query/sums";
import { groupBy } from "@/lib/util/collections";
import { type Stretch, sumWork, type Work } from "../work";
import { getStretches } from "./stretches";

export interface SessionWork extends Work {
  id: string;
  title: string;
  startedAt: number;
}

/** Some stretches, added up by session. */
export function getSessionsOf(db: Db, stretches: readonly Stretch[]): SessionWork[] {
  const bySession = groupBy(stretches, ({ session }) => session);
  const { id, title, startedAt } = sessions;
  const found = db
    .select({ id, title, startedAt })
    .from(sessions)
    .where(among(id, bySession.keys()))
    .orderBy(startedAt, id);
  return found.all().map((session) => Object.assign(sumWork(bySession.get(session.id) ?? []), session));
}

/** The work under a filter of the sessions that edited files and made no commit, on any day or branch. */
export function getUncommitted(db: Db, filter: Filter): Stretch[] {
  const stretches = getStretches(db, filter);
  const inView = stretches.map(({ session }) => session);
  const rows = db
    .select({ session: runs.session })
    .from(runs)
    .crossJoin(edits)
    .where(and(among(runs.session, inView), eq(edits.runId, runs.id)))
    .groupBy(runs.session)
    .having(eq(total(edits.commits), 0))
    .all();
  const uncommitted = new Set(rows.map(({ session }) => session));
  return stretches.filter(({ session }) => uncommitted.has(session));
}
