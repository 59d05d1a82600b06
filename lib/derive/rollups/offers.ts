import { carried, inventories } from "@/db/schema/setup";
import { carry, tokensPerCharIn } from "@/lib/analysis/setup/carrying";
import { addCharge, emptyBill } from "@/lib/analysis/setup/charges";
import { storedOffers } from "../listings";
import { type Rollup, slotRows } from "../rollup";

export const carriedRollup: Rollup<typeof carried> = {
  table: carried,
  rowsOf(run) {
    const { listings } = storedOffers(run);
    const tokensPerChar = tokensPerCharIn(run, listings);
    return listings.flatMap((listing) => {
      const { rows, rowFor } = slotRows((at, model) => ({
        runId: run.id,
        at,
        model,
        kind: listing.kind,
        listing: listing.row.id,
        calls: 0,
        tokensPerChar,
        ...emptyBill(),
      }));
      carry(run, listing, listings, ({ call, rates }, charge, share) => {
        const row = addCharge(rowFor(call.at, call.model), charge, share * tokensPerChar);
        row.calls++;
        if (!rates) row.unpricedCalls++;
      });
      return [...rows.values()];
    });
  },
};

export const inventoriesRollup: Rollup<typeof inventories> = {
  table: inventories,
  rowsOf(run) {
    const last = run.steps.at(-1)?.call;
    if (!last) return [];
    const { at, model } = last;
    return storedOffers(run).inventories.map(({ kind, row }) => ({ runId: run.id, at, model, kind, listing: row.id }));
  },
};
