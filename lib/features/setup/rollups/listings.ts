import { and, eq, notExists } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { carried, inventories, listings } from "@/db/schema/setup";
import { perConnection } from "@/db/statements";
import type { Run } from "@/lib/analysis/session-types";
import { checksum } from "@/lib/facts/create";
import { memoize } from "@/lib/util/collections";
import type { ListedItem, Listing } from "../analysis/listing-types";
import { type Offered, offeredIn, packItems } from "../analysis/listings";

export type ListingRow = typeof listings.$inferSelect;
export type StoredListing = Listing & { row: ListingRow };

interface StoredOffers {
  listings: StoredListing[];
  /** Of a main run only: a sub-agent may be offered less. */
  inventories: (Offered["inventories"][number] & { row: ListingRow })[];
}

function rowOf(list: readonly ListedItem[]): ListingRow {
  const items = packItems(list);
  // With the length, a checksum is as good as `factId` for a few thousand lists, and far quicker on long text.
  return { id: (items.length % 2 ** 20) * 2 ** 32 + checksum(items), items };
}

/** A run's lists with their stored form. Three tables need them, so they are worked out once. */
export const storedOffers = memoize((run: Run): StoredOffers => {
  const { listings, inventories } = offeredIn(run);
  const storedForm = memoize(rowOf);
  const withRow = <List extends { items: ListedItem[] }>(list: List): List & { row: ListingRow } =>
    Object.assign(list, { row: storedForm(list.items) });
  return { listings: listings.map(withRow), inventories: run.role === "main" ? inventories.map(withRow) : [] };
});

export function listingRows(run: Run): Set<ListingRow> {
  const { listings, inventories } = storedOffers(run);
  return new Set([...listings, ...inventories].map(({ row }) => row));
}

const prune = perConnection((db) => {
  const unused = [carried, inventories].map((table) =>
    notExists(db.select({ listing: table.listing }).from(table).where(eq(table.listing, listings.id))),
  );
  return db
    .delete(listings)
    .where(and(...unused))
    .prepare();
});

/** They hold names and paths, which must go when the last session that was sent them is forgotten. */
export function pruneListings(db: Db): void {
  prune(db).run();
}
