import { type Bill, isUnpriced } from "@/lib/analysis/ledger/charges";
import type { RunLocation } from "@/lib/query/location";
import { CHARGE_COLUMNS, type Columns, fields } from "@/lib/query/report";

/** `raw`, `weighted` and `cost_usd`, after a prefix. A cost that is wholly unpriced is unknown. */
export function billColumns<Row>(prefix: string, billOf: (row: Row) => Bill | null): Columns<Row> {
  const columns: Columns<Row> = {};
  for (const [name, cell] of Object.entries(CHARGE_COLUMNS)) {
    columns[prefix + name] = (row) => {
      const bill = billOf(row);
      return bill && !(name === "cost_usd" && isUnpriced(bill)) ? cell(bill) : null;
    };
  }
  return columns;
}

export const LOCATION_COLUMNS: Columns<RunLocation & { turn: number }> = {
  ...fields("project", "agent", "session", "turn"),
};
