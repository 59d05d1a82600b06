import { ledger } from "@/db/schema/spend";
import { newSheet } from "@/lib/analysis/ledger/kinds";
import { postCharges } from "@/lib/analysis/ledger/sheets";
import { type Rollup, slotRows } from "@/lib/archive/derive/rollup";

export const ledgerRollup: Rollup<typeof ledger> = {
  table: ledger,
  rowsOf(run) {
    const { rows, rowFor } = slotRows(run, (keys) => ({ ...keys, sheet: newSheet() }));
    postCharges(run, ({ call }) => rowFor(call.at, call).sheet);
    return rows.values();
  },
};
