import { type Report, type Reports, tableOf } from "@/lib/query/report";
import { getOffload } from "./offload/totals";

const offload: Report = ({ db, filter }) =>
  tableOf([getOffload(db, filter)], {
    outputs: (row) => row.outputs,
    bytes_set_aside: (row) => row.bytesSetAside,
    recalls: (row) => row.recalls,
    bytes_recalled: (row) => row.bytesRecalled,
    ignored: (row) => row.ignored,
  });

export const REPORTS = {
  offload: { run: offload, description: "The output that the hook set aside, and how much was recalled" },
} satisfies Reports;
