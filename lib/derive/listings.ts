import { and, eq, notExists, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { carried, inventories, listings } from "@/db/schema/setup";
import { perConnection } from "@/db/statements";
import type { Run, Session } from "@/lib/analysis/session-types";
import { type ListedItem, type Listing, type Offered, offeredIn, packItems } from "@/lib/analysis/setup/listings";
import { factId } from "@/lib/facts/ids";

export type ListingRow = typeof listings.$inferSelect;

interface StoredOffers {
  listings: (Listing & { row: ListingRow })[];
  /** Of a main run only: a sub-agent may be offered less. */
  inventories: (Offered["inventories"][number] & { row: ListingRow })[];
}

function withRow<List extends { items: ListedItem[] }>(list: List): List & { row: ListingRow } {
  const items = packItems(list.items);
  return { ...list, row: { id: factId(items), items } };
}

const known = new WeakMap<Run, StoredOffers>();

/** A run's lists with their stored form. Three tables need them, so they are worked out once. */
export function storedOffers(run: Run): StoredOffers {
  let stored = known.get(run);
  if (!stored) {
    const { listings, inventories } = offeredIn(run);
    stored = { listings: listings.map(withRow), inventories: run.role === "main" ? inventories.map(withRow) : [] };
    known.set(run, stored);
  }
  return stored;
}

export function listingRows(session: Session): ListingRow[] {
  const lists = session.runs.map(storedOffers).flatMap(({ listings, inventories }) => [...listings, ...inventories]);
  return [...new Map(lists.map(({ row }) => [row.id, row])).values()];
}

const statements = perConnection((db) => ({
  insert: db
    .insert(listings)
    .values({ id: sql.placeholder("id"), items: sql.placeholder("items") })
    .onConflictDoNothing()
    .prepare(),
  prune: db
    .delete(listings)
    .where(
      and(
        ...[carried, inventories].map((table) =>
          notExists(db.select({ listing: table.listing }).from(table).where(eq(table.listing, listings.id))),
        ),
      ),
    )
    .prepare(),
}));

export function storeListings(db: Db, rows: readonly ListingRow[]): void {
  for (const row of rows) statements(db).insert.run(row);
}

/** They hold names and paths, which must go when the last session that was sent them is forgotten. */
export function pruneListings(db: Db): void {
  statements(db).prune.run();
}
