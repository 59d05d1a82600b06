import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { inventories } from "@/db/schema/setup";
import type { UsableKind } from "@/lib/analysis/setup/uses";
import { getOrCreate, maxBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import { runsOverlapping } from "../scope";
import { getListedItems } from "./listings";

export interface OnOffer {
  name: string;
  firstAt: number;
  lastAt: number;
}

/** One machine's configuration of one client, in one project. */
type Scope = string;

/**
 * What is still on offer, or null where no transcript has a list. An item is, if the latest session to start in any of
 * the projects that ever had it has it too: projects that have been idle since it was removed do not keep it alive.
 */
export function getOnOffer(db: Db, filter: Filter, kind: UsableKind): OnOffer[] | null {
  const rows = db
    .select({
      listing: inventories.listing,
      scope: sql<Scope>`json_array(${runs.source}, ${runs.client}, ${runs.project})`,
      firstStart: sql<number>`min(${runs.at})`,
      lastStart: sql<number>`max(${runs.at})`,
      lastAt: sql<number>`max(${inventories.at})`,
    })
    .from(runs)
    .crossJoin(inventories)
    .where(and(runsOverlapping(filter), eq(inventories.runId, runs.id), eq(inventories.kind, kind)))
    .groupBy(({ listing, scope }) => [listing, scope])
    .orderBy(({ lastStart, listing }) => [lastStart, listing])
    .all();
  if (rows.length === 0) return null;

  const itemsOf = getListedItems(db, rows);
  const latest = new Map(rows.map((row) => [row.scope, row]));
  const offers = new Map<string, OnOffer & { scopes: Set<Scope> }>();
  for (const { listing, scope, firstStart, lastAt } of rows) {
    for (const { name } of itemsOf(listing)) {
      const offer = getOrCreate(offers, name, () => ({ name, firstAt: firstStart, lastAt, scopes: new Set<Scope>() }));
      offer.firstAt = Math.min(offer.firstAt, firstStart);
      offer.lastAt = Math.max(offer.lastAt, lastAt);
      offer.scopes.add(scope);
    }
  }
  return [...offers.values()].filter(({ name, scopes }) => {
    const newest = maxBy(
      [...scopes].flatMap((scope) => latest.get(scope) ?? []),
      ({ lastStart }) => lastStart,
    );
    return newest && itemsOf(newest.listing).some((item) => item.name === name);
  });
}
