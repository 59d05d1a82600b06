import { desc, eq, gt, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import { compareText, groupBy } from "@/lib/collections";
import { everything } from "@/lib/filter";
import type { Usage } from "@/lib/usage/usage";
import { getDaySpend } from "../kept/spend";
import { remembered } from "../remembered";
import { type SpendBy, sumSpend } from "../spend";
import { total, usageTotals } from "../sums";

// All of these are about the whole archive, whatever the filter.

export const getCopiesDropped = remembered((db: Db): number => {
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

export const getMissingAgents = remembered((db: Db): readonly MissingAgents[] => {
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
export const getMeteredSessions = remembered((db: Db): readonly MeteredSession[] => {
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

export const getSpendByModel = remembered((db: Db, zone: string): SpendBy<"model">[] =>
  [...groupBy(getDaySpend(db, everything(zone)), ({ model }) => model)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([model, rows]) => ({ ...sumSpend(rows), model })),
);
