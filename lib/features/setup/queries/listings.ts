import type { Db } from "@/db/connection";
import { listings } from "@/db/schema/setup";
import { among } from "@/lib/query/scope";
import type { ListedItem } from "../analysis/listing-types";
import { unpackItems } from "../analysis/listings";

/** The items of the listings that some rows point to. */
export function getListedItems(db: Db, rows: readonly { listing: number }[]): (listing: number) => ListedItem[] {
  const ids = rows.map(({ listing }) => listing);
  const found = db.select().from(listings).where(among(listings.id, ids)).all();
  const items = new Map(found.map(({ id, items }) => [id, unpackItems(items)]));
  return (listing) => items.get(listing) ?? [];
}
