import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, turns } from "@/db/schema/sessions";
import type { Filter } from "@/lib/filter";
import type { Unit } from "@/lib/usage/usage";
import { dayKeys, keptByDay } from "../kept/by-day";
import { allRows } from "../rows";
import { amountColumn, listOf } from "../sums";
import { getLargestRequests, type RequestRow, requestsWithin } from "./largest-requests";

/** The size of each day's largest request, and the runs among which it is. */
const getPeaks = keptByDay((db, days, unit: Unit) => {
  const keys = dayKeys(db, days, turns);
  const peak = sql<number>`max(${amountColumn(turns, unit)})`;
  const query = db
    .select({ ...keys, peak, runIds: listOf<number>(sql`DISTINCT ${runs.id}`) })
    .from(runs)
    .crossJoin(turns)
    .where(requestsWithin(db, days))
    .groupBy(...Object.values(keys));
  return allRows(query);
});

/** The first few of `getLargestRequests`, without reading the others: each is in a row with one of the highest peaks. */
export function getTopRequests(db: Db, filter: Filter, unit: Unit, limit: number): RequestRow[] {
  const slice = { limit, offset: 0 };
  // The peaks do not say which agents a request launched.
  if (filter.agent.length > 0) return getLargestRequests(db, filter, unit, slice);
  const peaks = getPeaks(db, filter, unit);
  const least = new Float64Array(peaks.map(({ peak }) => peak)).sort().at(-limit) ?? 0;
  const runIds = peaks.filter(({ peak }) => peak >= least).flatMap((row) => row.runIds);
  return getLargestRequests(db, filter, unit, slice, runIds);
}
