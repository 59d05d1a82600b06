import { desc, eq, gt, isNotNull, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import { everything } from "@/lib/filter";
import { remembered } from "../remembered";
import { getSpend } from "../spend";
import { amountColumn, total } from "../sums";

export function getCopiesDropped(db: Db): number {
  return (
    db
      .select({ copies: total(sessions.copiesDropped) })
      .from(sessions)
      .get()?.copies ?? 0
  );
}

export interface MissingAgents {
  id: string;
  title: string;
  agents: number;
}

export function getMissingAgents(db: Db): MissingAgents[] {
  return db
    .select({ id: sessions.id, title: sessions.title, agents: sessions.missingAgents })
    .from(sessions)
    .where(gt(sessions.missingAgents, 0))
    .orderBy(desc(sessions.missingAgents), sessions.id)
    .all();
}

export interface MeteredSession {
  id: string;
  title: string;
  cost: number;
  raw: number;
  meteredCost: number;
  meteredRaw: number;
  /** The client's total may then include its origin's. */
  hasCopies: boolean;
}

/** The sessions for which the client wrote a total of its own, beside ours. */
export function getMeteredSessions(db: Db): MeteredSession[] {
  return db
    .select({
      id: sessions.id,
      title: sessions.title,
      cost: total(runs.cost),
      raw: total(amountColumn(runs, "raw")),
      meteredCost: sql<number>`${sessions.meteredCost}`,
      meteredRaw: sql<number>`${sessions.meteredRaw}`,
      hasCopies: sql`${sessions.copiesDropped} > 0`.mapWith(Boolean),
    })
    .from(sessions)
    .innerJoin(runs, eq(runs.session, sessions.id))
    .where(isNotNull(sessions.meteredCost))
    .groupBy(sessions.id)
    .all();
}

export const getSpendByModel = remembered((db) => getSpend(db, everything("UTC"), ["model"]));
