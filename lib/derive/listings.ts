import { and, eq, notExists, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { carried, inventories, listings } from "@/db/schema/setup";
import { perConnection } from "@/db/statements";
import type { Run, Session } from "@/lib/analysis/session-types";
import { type ListedItem, type Listing, type Offered, offeredIn, packItems } from "@/lib/analysis/setup/listings";
import { getOrCreate } from "@/lib/collections";
import { checksum } from "@/lib/facts/create";

export type ListingRow = typeof listings.$inferSelect;

interface StoredOffers {
  listings: (Listing & { row: ListingRow })[];
  /** Of a main run only: a sub-agent may be offered less. */
  inventories: (Offered["inventories"][number] & { row: ListingRow })[];
}

function rowOf(list: readonly ListedItem[]): ListingRow {
  const items = packItems(list);
  // With the length, a checksum is as good as `factId` for a few thousand lists, and far quicker on long text.
  return { id: (items.length % 2 ** 20) * 2 ** 32 + checksum(items), items };
}

const known = new WeakMap<Run, StoredOffers>();

/** A run's lists with their stored form. Three tables need them, so they are worked out once. */
export function storedOffers(run: Run): StoredOffers {
  let stored = known.get(run);
  if (!stored) {
    const { listings, inventories } = offeredIn(run);
    const rows = new Map<ListedItem[], ListingRow>();
    const withRow = <List extends { items: ListedItem[] }>(list: List): List & { row: ListingRow } =>
      Object.assign(list, { row: getOrCreate(rows, list.items, () => rowOf(list.items)) });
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
