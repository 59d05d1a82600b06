import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import type { Usage } from "@/lib/facts/usage";
import { among } from "@/lib/query/scope";
import { usageTotals } from "@/lib/query/sums";

export interface PickedSession extends Usage {
  id: string;
  title: string;
  startedAt: number;
}

/** Oldest first. An unknown id gives no row. */
export function getPickedSessions(db: Db, ids: readonly string[]): PickedSession[] {
  return db
    .select({ id: sessions.id, title: sessions.title, startedAt: sessions.startedAt, ...usageTotals(runs) })
    .from(sessions)
    .innerJoin(runs, eq(runs.session, sessions.id))
    .where(among(sessions.id, ids))
    .groupBy(sessions.id)
    .orderBy(sessions.startedAt, sessions.id)
    .all();
}
