import type { Db } from "@/db/connection";
import { quotas } from "@/db/schema/limits";
import { runs } from "@/db/schema/sessions";
import { getOrCreate, maxBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import type { Day } from "@/lib/time/days";
import { dayAt } from "@/lib/time/zones";
import { rowsWithin } from "./scope";

/** One window of a plan, as one source's client reports it. */
export interface QuotaWindow {
  client: string;
  source: string;
  name: string;
  windowMinutes: number;
  latest: { at: number; usedPercent: number; resetsAt: number | null };
  /** The highest reading of each day that has one. */
  peaks: Map<Day, number>;
}

/** The clients' own percentages. Sources stay apart, since each may be another person's account. */
export function getQuotas(db: Db, filter: Filter): QuotaWindow[] {
  const { name, windowMinutes, at, usedPercent, resetsAt } = quotas;
  const readings = db
    .select({ client: runs.client, source: runs.source, name, windowMinutes, at, usedPercent, resetsAt })
    .from(runs)
    .crossJoin(quotas)
    .where(rowsWithin(quotas, filter))
    .orderBy(runs.client, runs.source, name, windowMinutes, at, usedPercent)
    .all();
  const windows = new Map<string, QuotaWindow>();
  for (const { at, usedPercent, resetsAt, ...key } of readings) {
    const latest = { at, usedPercent, resetsAt };
    const window = getOrCreate(windows, Object.values(key).join("\n"), () => ({ ...key, latest, peaks: new Map() }));
    const day = dayAt(at, filter.zone);
    window.latest = latest;
    window.peaks.set(day, Math.max(usedPercent, window.peaks.get(day) ?? 0));
  }
  return [...windows.values()];
}

/** The most used of the windows whose latest reading still holds. */
export function fullestOpen(windows: readonly QuotaWindow[], now: number): QuotaWindow | undefined {
  const open = windows.filter(
    ({ latest, windowMinutes }) => (latest.resetsAt ?? latest.at + windowMinutes * 60_000) > now,
  );
  return maxBy(open, ({ latest }) => latest.usedPercent);
}
