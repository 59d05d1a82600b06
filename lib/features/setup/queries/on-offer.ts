import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { inventories } from "@/db/schema/setup";
import { cachedByDay } from "@/lib/query/cache/by-day";
import { getCalendar } from "@/lib/query/calendar";
import { everything, type Filter, widenTo } from "@/lib/query/filter";
import { between, runsOverlapping } from "@/lib/query/scope";
import { getOrCreate, groupBy, maxBy } from "@/lib/util/collections";
import type { UsableKind } from "../analysis/uses";
import { getListedItems } from "./listings";

export interface OnOffer {
  name: string;
  givenName?: string;
  firstAt: number;
  lastAt: number;
}

/** One machine's configuration of one client, in one project. */
type Scope = string;
type Tally = OnOffer & { scopes: Set<Scope> };

/** The lists that sessions ended with, by the day on which they started. */
const getLists = cachedByDay((db, days, kind: UsableKind) => {
  const keys = {
    day: getCalendar(db, days).day(runs.fromAt),
    scope: sql<Scope>`json_array(${runs.source}, ${runs.client}, ${runs.project})`,
    lastDay: getCalendar(db, everything(days.zone)).day(runs.toAt),
    listing: inventories.listing,
  };
  const startedThen = and(runsOverlapping(days), between(runs.fromAt, runs.fromAt, days));
  return db
    .select({
      ...keys,
      firstStart: sql<number>`min(${runs.at})`,
      lastStart: sql<number>`max(${runs.at})`,
      lastAt: sql<number>`max(${inventories.at})`,
    })
    .from(runs)
    .crossJoin(inventories)
    .where(and(startedThen, eq(inventories.runId, runs.id), eq(inventories.kind, kind)))
    .groupBy(...Object.values(keys))
    .all();
});

/**
 * What is still on offer, or null where no transcript has a list. An item is, if the latest session to start in any of
 * the projects that ever had it has it too: projects that have been idle since it was removed do not keep it alive.
 */
export function getOnOffer(db: Db, filter: Filter, kind: UsableKind): OnOffer[] | null {
  const started = getLists(db, { ...widenTo("run", filter), from: null }, kind);
  const overlapping = started.filter(({ lastDay }) => lastDay >= (filter.from ?? ""));
  const byScope = groupBy(overlapping, (row) => row.scope);
  const rows = [...byScope]
    .flatMap(([scope, own]) =>
      Array.from(
        groupBy(own, (row) => row.listing),
        ([listing, days]) => ({
          listing,
          scope,
          firstStart: Math.min(...days.map((day) => day.firstStart)),
          lastStart: Math.max(...days.map((day) => day.lastStart)),
          lastAt: Math.max(...days.map((day) => day.lastAt)),
        }),
      ),
    )
    .sort((a, b) => a.lastStart - b.lastStart || a.listing - b.listing);
  if (rows.length === 0) return null;

  const latest = new Map(rows.map((row) => [row.scope, row]));
  const offers = new Map<string, Tally>();
  for (const { listing, scope, firstStart, lastAt } of rows) {
    for (const { name, givenName } of getListedItems(db, listing)) {
      const offer = getOrCreate(offers, name, (): Tally => ({ name, firstAt: firstStart, lastAt, scopes: new Set() }));
      offer.firstAt = Math.min(offer.firstAt, firstStart);
      offer.lastAt = Math.max(offer.lastAt, lastAt);
      offer.givenName = givenName ?? offer.givenName;
      offer.scopes.add(scope);
    }
  }
  return [...offers.values()].filter(({ name, scopes }) => {
    const newest = maxBy(
      [...scopes].flatMap((scope) => latest.get(scope) ?? []),
      ({ lastStart }) => lastStart,
    );
    return newest && getListedItems(db, newest.listing).some((item) => item.name === name);
  });
}
