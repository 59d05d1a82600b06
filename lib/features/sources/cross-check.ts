import { desc, eq, gt, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import type { Usage } from "@/lib/facts/usage";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { everything } from "@/lib/query/filter";
import { type SpendBy, sumSpend } from "@/lib/query/spend";
import { total, usageTotals } from "@/lib/query/sums";
import { compareText, groupBy } from "@/lib/util/collections";

// All of these are about the whole archive, whatever the filter.

export const getCopiesDropped = cachedUntilChanged((db: Db): number => {
  const row = db
    .select({ copies: total(sessions.copiesDropped) })
    .from(sessions)
    .get();
  return row?.copies ?? 0;
});

export interface MissingAgents {
  id: string;
  title: string;
  agents: number;
}

export const getMissingAgents = cachedUntilChanged((db: Db): readonly MissingAgents[] => {
  return db
    .select({ id: sessions.id, title: sessions.title, agents: sessions.missingAgents })
    .from(sessions)
    .where(gt(sessions.missingAgents, 0))
    .orderBy(desc(sessions.missingAgents), sessions.id)
    .all();
});

export interface MeteredSession extends Usage {
  id: string;
  title: string;
  meteredCost: number;
  meteredRaw: number;
  /** The client's total may then include its origin's. */
  hasCopies: boolean;
}

/** The sessions for which the client wrote a total of its own, beside ours: the widest gap first, those with copies last. */
export const getMeteredSessions = cachedUntilChanged((db: Db): readonly MeteredSession[] => {
  const gap = (row: MeteredSession): number => Math.abs(row.cost - row.meteredCost);
  return db
    .select({
      id: sessions.id,
      title: sessions.title,
      ...usageTotals(runs),
      meteredCost: sql<number>`${sessions.meteredCost}`,
      meteredRaw: sql<number>`${sessions.meteredRaw}`,
      hasCopies: sql`${sessions.copiesDropped} > 0`.mapWith(Boolean),
    })
    .from(sessions)
    .innerJoin(runs, eq(runs.session, sessions.id))
    .where(isNotNull(sessions.meteredCost))
    .groupBy(sessions.id)
    .all()
    .sort((a, b) => +a.hasCopies - +b.hasCopies || gap(b) - gap(a));
});

export const getSpendByModel = cachedUntilChanged((db: Db, zone: string): SpendBy<"model">[] =>
  [...groupBy(getDaySpend(db, everything(zone)), ({ model }) => model)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([model, rows]) => ({ ...sumSpend(rows), model })),
);
