import { and, eq, exists, gte, isNotNull, max, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { sources } from "@/db/schema/facts";
import { runs } from "@/db/schema/sessions";
import { clientNamed } from "@/lib/clients/registry";
import type { Filter } from "@/lib/filter";
import { addDays, DAY_MS, type Day } from "@/lib/time/days";
import { dayAt, today } from "@/lib/time/zones";
import { remembered } from "./remembered";
import { oneOf } from "./scope";

/** `thinned`: the client's clean-up had deleted part of it before the first import. */
export type PartialReason = "under_way" | "cut" | "thinned";

/** The time before which the clean-up had thinned any of these sources, or of all. */
const getThinnedAt = remembered((db: Db, names: string[]): number | null => {
  // Files whose times are well after their source's last call were copied then: their age shows no clean-up.
  const inUseThen = and(eq(runs.source, sources.name), gte(runs.toAt, sql`${sources.thinnedBefore} - ${7 * DAY_MS}`));
  const chosen = oneOf(sources.name, names);
  const row = db
    .select({ at: max(sources.thinnedBefore) })
    .from(sources)
    .where(
      and(chosen, isNotNull(sources.thinnedBefore), exists(db.select({ id: runs.id }).from(runs).where(inUseThen))),
    )
    .get();
  return row?.at ?? null;
});

/** Says of a week why it is not a whole one, if it is not. */
export function getPartialWeeks(db: Db, filter: Filter): (week: Day) => PartialReason | null {
  const thinnedAt = getThinnedAt(db, filter.source);
  const isKeptWhole = filter.client.length > 0 && filter.client.every((name) => !clientNamed(name)?.retentionDays);
  const thinnedUntil = thinnedAt && !isKeptWhole ? dayAt(thinnedAt, filter.zone) : null;
  const now = today(filter.zone);
  return (week) => {
    const sunday = addDays(week, 6);
    if (sunday >= now) return "under_way";
    if ((filter.from && filter.from > week) || (filter.to && filter.to < sunday)) return "cut";
    return thinnedUntil && week <= thinnedUntil ? "thinned" : null;
  };
}
