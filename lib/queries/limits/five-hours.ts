import { and, between, eq, gt, gte, lte, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import { everything, type Filter } from "@/lib/filter";
import { SLOT_MS, slotOf } from "@/lib/time/zones";
import { amountIn, sumUsage, type Unit, type Usage } from "@/lib/usage/usage";
import { rowsWithin } from "../scope";
import { usageTotals } from "../sums";
import type { LimitHit } from "./hits";

const HOUR_MS = 3_600_000;

export interface SessionSpend extends Usage {
  id: string;
  title: string;
  project: string;
  source: string;
}

export interface FiveHours {
  /** Spend is kept by quarter of an hour, so this is up to a quarter earlier than five hours. */
  from: number;
  total: Usage;
  /** Largest first. */
  sessions: SessionSpend[];
}

export interface Quarter extends Usage {
  at: number;
}

function startBefore(end: number, hours: number): number {
  return slotOf(end - hours * HOUR_MS);
}

/** A limit applies to a whole account, so only the filter's clients and sources narrow what counts toward it. */
function spentInFiveHours({ client, source, zone }: Filter, end: number): SQL | undefined {
  const from = startBefore(end, 5);
  return and(
    gte(runs.toAt, from),
    lte(runs.fromAt, end),
    rowsWithin(spend, { ...everything(zone), client, source }),
    between(spend.at, from, end),
    gt(spend.calls, 0),
  );
}

/** What was spent in the five hours up to `end`, and by which sessions. */
export function getFiveHours(db: Db, filter: Filter, end: number, unit: Unit): FiveHours {
  const rows = db
    .select({
      id: runs.session,
      title: sessions.title,
      project: runs.project,
      source: runs.source,
      ...usageTotals(spend),
    })
    .from(runs)
    .crossJoin(spend)
    .innerJoin(sessions, eq(sessions.id, runs.session))
    .where(spentInFiveHours(filter, end))
    // Not by `runs.session`, whose index SQLite would then walk from end to end.
    .groupBy(sessions.id)
    .orderBy(sessions.id)
    .all();
  rows.sort((a, b) => amountIn(unit, b) - amountIn(unit, a));
  return { from: startBefore(end, 5), total: sumUsage(rows), sessions: rows };
}

/** Other clients have limits of their own, and are left out. */
export function getHoursBefore(db: Db, filter: Filter, hit: LimitHit, unit: Unit): FiveHours {
  return getFiveHours(db, { ...filter, client: [hit.client] }, hit.at, unit);
}

/** The same five hours by quarter, idle ones included. */
export function getQuarters(db: Db, filter: Filter, end: number): Quarter[] {
  const rows = db
    .select({ at: spend.at, ...usageTotals(spend) })
    .from(runs)
    .crossJoin(spend)
    .where(spentInFiveHours(filter, end))
    .groupBy(spend.at)
    .all();
  const quarters: Quarter[] = [];
  for (let at = startBefore(end, 5); at <= end; at += SLOT_MS) {
    quarters.push({ at, ...sumUsage(rows.filter((row) => row.at === at)) });
  }
  return quarters;
}

/** The amount per hour over the last `hours`, by the true length of the quarters that cover them. */
export function paceOf(quarters: readonly Quarter[], end: number, hours: number, unit: Unit): number {
  const from = startBefore(end, hours);
  return (amountIn(unit, sumUsage(quarters.filter(({ at }) => at >= from))) * HOUR_MS) / (end - from);
}
