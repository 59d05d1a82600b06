import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { ledger } from "@/db/schema/spend";
import { addSheet, type KindCharge, newSheet, readSheet } from "@/lib/analysis/ledger-kinds";
import type { Filter } from "@/lib/filter";
import { rowsWithin } from "./scope";

/** What the calls under a filter were charged for each kind. The kinds add up to the metered total. */
export function getLedger(db: Db, filter: Filter): KindCharge[] {
  const total = newSheet();
  const rows = db.select({ sheet: ledger.sheet }).from(runs).crossJoin(ledger).where(rowsWithin(ledger, filter)).all();
  for (const { sheet } of rows) addSheet(total, sheet);
  return readSheet(total);
}
