import { getLedger } from "@/lib/queries/ledger";
import { CHARGE_COLUMNS, type Report, rounded, tableOf } from "../report";

export const ledger: Report = ({ db, filter }) =>
  tableOf(getLedger(db, filter), {
    kind: (row) => row.kind,
    entered: (row) => rounded(row.entered, 2),
    ...CHARGE_COLUMNS,
  });
