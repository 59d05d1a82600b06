import { eq, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Db } from "@/db/connection";
import { listings } from "@/db/schema/setup";
import { perConnection } from "@/db/statements";
import type { ListedItem } from "../analysis/listing-types";
import { unpackItems } from "../analysis/listings";

const MOST_HELD = 2_000;

/** An id is a hash of the items, so what is held never grows old. */
const unpacked = perConnection((db) => {
  const select = db
    .select()
    .from(listings)
    .where(eq(listings.id, sql.placeholder("id")))
    .prepare();
  return new LRUCache<number, ListedItem[]>({
    max: MOST_HELD,
    memoMethod: (id) => unpackItems(select.get({ id })?.items ?? "[]"),
  });
});

export function getListedItems(db: Db, listing: number): readonly ListedItem[] {
  return unpacked(db).memo(listing);
}
