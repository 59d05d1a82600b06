import { carried, inventories, listings } from "@/db/schema/setup";
import type { Run } from "@/lib/analysis/session-types";
import { keysOf, type Rollup, slotRows } from "@/lib/archive/derive/rollup";
import { carry, tokensPerCharIn } from "../analysis/carrying";
import { listingRows, pruneListings, type StoredListing, storedOffers } from "./listings";

export const carriedRollup: Rollup<typeof carried> = {
  table: carried,
  shared: { table: listings, rowsOf: listingRows, deleteUnused: pruneListings },
  rowsOf(run) {
    const { listings } = storedOffers(run);
    const tokensPerChar = tokensPerCharIn(run, listings);
    return listings.flatMap((listing) => carriedRows(run, listing, tokensPerChar));
  },
};

function carriedRows(run: Run, listing: StoredListing, tokensPerChar: number): (typeof carried.$inferInsert)[] {
  const { rows, rowFor } = slotRows(run, (keys) => ({
    kind: listing.kind,
    listing: listing.row.id,
    calls: 0,
    tokensPerChar,
    raw: 0,
    weighted: 0,
    cost: 0,
    unpricedCalls: 0,
    ...keys,
  }));
  carry(run, listing, storedOffers(run).listings, ({ call, rates }, { raw, weighted, cost }, share) => {
    const row = rowFor(call.at, call);
    const tokens = share * tokensPerChar;
    row.raw += tokens * raw;
    row.weighted += tokens * weighted;
    row.cost += tokens * cost;
    row.calls++;
    if (!rates) row.unpricedCalls++;
  });
  return [...rows.values()];
}

export const inventoriesRollup: Rollup<typeof inventories> = {
  table: inventories,
  rowsOf(run) {
    const last = run.steps.at(-1)?.call;
    if (!last) return [];
    return storedOffers(run).inventories.map(({ kind, row }) => ({
      kind,
      listing: row.id,
      ...keysOf(run, last.at, last),
    }));
  },
};
