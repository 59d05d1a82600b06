import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, turns } from "@/db/schema/sessions";
import { amountIn, type Unit } from "@/lib/facts/usage";
import { cachedByDay, dayKeys } from "@/lib/query/cache/by-day";
import type { Filter } from "@/lib/query/filter";
import { requestsMade } from "@/lib/query/request-scope";
import { allRows } from "@/lib/query/rows";
import { amountColumn, listOf } from "@/lib/query/sums";
import { getLargestRequests, type RequestRow } from "./largest-requests";

/** The size of each day's largest request, and the runs among which it is. */
const getPeaks = cachedByDay((db, days, unit: Unit) => {
  const keys = dayKeys(db, days, turns);
  const peak = sql<number>`max(${amountColumn(turns, unit)})`;
  const query = db
    .select({ ...keys, peak, runIds: listOf<number>(sql`DISTINCT ${runs.id}`) })
    .from(runs)
    .crossJoin(turns)
    .where(requestsMade(days))
    .groupBy(...Object.values(keys));
  return allRows(query);
});

const WIDENING = 8;

/**
 * The first few of `getLargestRequests`, without reading the others: they lie under the highest peaks.
 * A peak is of a whole request, so where the filter keeps only a part of it the search may have to widen.
 */
export function getTopRequests(db: Db, filter: Filter, unit: Unit, limit: number): RequestRow[] {
  const peaks = getPeaks(db, { ...filter, agent: [], model: [] }, unit);
  const heights = new Float64Array(peaks.map(({ peak }) => peak)).sort();
  for (let count = limit; count < peaks.length; count *= WIDENING) {
    const least = heights.at(-count) ?? 0;
    const runIds = peaks.filter(({ peak }) => peak >= least).flatMap((row) => row.runIds);
    const rows = getLargestRequests(db, filter, unit, { limit, offset: 0 }, runIds);
    const last = rows[limit - 1];
    if (last && amountIn(unit, last) >= least) return rows;
  }
  return getLargestRequests(db, filter, unit, { limit, offset: 0 });
}
