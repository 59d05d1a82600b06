import { sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { quotas } from "@/db/schema/limits";
import { runs } from "@/db/schema/sessions";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { maxBy } from "@/lib/util/collections";
import type { Day } from "@/lib/util/days";
import { wholeAccount } from "./account";

/** One window of a plan, as one source's client reports it. */
export interface WindowKey {
  client: string;
  source: string;
  name: string;
  windowMinutes: number;
}

export interface QuotaWindow extends WindowKey {
  latest: { at: number; usedPercent: number; resetsAt: number | null };
}

export interface QuotaPeak extends WindowKey {
  day: Day;
  usedPercent: number;
}

/** Sources stay apart, since each may be another person's account. */
const WINDOW = { client: runs.client, source: runs.source, name: quotas.name, windowMinutes: quotas.windowMinutes };
const BY_WINDOW = Object.values(WINDOW);

/** The clients' own percentages, as last reported. */
export function getQuotas(db: Db, filter: Filter): QuotaWindow[] {
  // SQLite takes the other columns from the row that has the maximum.
  const latest = { at: sql<number>`max(${quotas.at})`, usedPercent: quotas.usedPercent, resetsAt: quotas.resetsAt };
  return (
    db
      .select({ ...WINDOW, latest })
      // From the readings, which most runs lack.
      .from(quotas)
      .crossJoin(runs)
      .where(rowsWithin(quotas, wholeAccount(filter)))
      .groupBy(...BY_WINDOW)
      .orderBy(...BY_WINDOW)
      .all()
  );
}

/** The highest reading of each window on each day that has one. */
export function getQuotaPeaks(db: Db, filter: Filter): QuotaPeak[] {
  const keys = [sql`1`, ...BY_WINDOW];
  return db
    .select({
      day: getCalendar(db, filter).day(quotas.at),
      ...WINDOW,
      usedPercent: sql<number>`max(${quotas.usedPercent})`,
    })
    .from(runs)
    .crossJoin(quotas)
    .where(rowsWithin(quotas, wholeAccount(filter)))
    .groupBy(...keys)
    .orderBy(...keys)
    .all();
}

/** The most used of the windows whose latest reading still holds. */
export function fullestOpen(windows: readonly QuotaWindow[], now: number): QuotaWindow | undefined {
  const open = windows.filter(
    ({ latest, windowMinutes }) => (latest.resetsAt ?? latest.at + windowMinutes * 60_000) > now,
  );
  return maxBy(open, ({ latest }) => latest.usedPercent);
}
