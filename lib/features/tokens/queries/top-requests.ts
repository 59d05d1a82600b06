import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, turns } from "@/db/schema/sessions";
import { amountIn, type Unit } from "@/lib/facts/usage";
import { cachedByDay } from "@/lib/query/cache/by-day";
import { getCalendar } from "@/lib/query/calendar";
import { type Filter, widenTo } from "@/lib/query/filter";
import { requestsMade } from "@/lib/query/request-scope";
import { amountColumn } from "@/lib/query/sums";
import { getLargestRequests, type RequestRow } from "./largest-requests";

/** The size of each session's largest request of each day. */
const getPeaks = cachedByDay((db, days, unit: Unit) => {
  const keys = { day: getCalendar(db, days).day(turns.at), runId: runs.id };
  const peak = sql<number>`max(${amountColumn(turns, unit)})`;
  return db
    .select({ ...keys, peak })
    .from(runs)
    .crossJoin(turns)
    .where(requestsMade(days))
    .groupBy(...Object.values(keys))
    .all();
});

const WIDENING = 8;

/**
 * The first few of `getLargestRequests`, without reading the others: they lie under the highest peaks.
 * A peak is of a whole request, so where the filter keeps only a part of it the search may have to widen.
 */
export function getTopRequests(db: Db, filter: Filter, unit: Unit, limit: number): RequestRow[] {
  const peaks = getPeaks(db, widenTo("session", filter), unit);
  const heights = new Float64Array(peaks.map(({ peak }) => peak)).sort();
  for (let count = limit; count < peaks.length; count *= WIDENING) {
    const least = heights.at(-count) ?? 0;
    const runIds = peaks.filter(({ peak }) => peak >= least).map((row) => row.runId);
    const rows = getLargestRequests(db, filter, unit, { limit, offset: 0 }, runIds);
    const last = rows[limit - 1];
    if (last && amountIn(unit, last) >= least) return rows;
  }
  return getLargestRequests(db, filter, unit, { limit, offset: 0 });
}
