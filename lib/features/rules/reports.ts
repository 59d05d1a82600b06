import { CHARGE_COLUMNS, instant, type Report, tableOf } from "@/lib/query/report";
import { getBreaches } from "./queries/breaches";
import { getOffload } from "./queries/offload";
import { getWeeklyBreaches } from "./queries/weekly-breaches";

export const breaches: Report = ({ db, filter, settings }) =>
  tableOf(getWeeklyBreaches(db, filter, settings.rules), {
    week: (row) => row.week,
    rule: (row) => row.rule,
    breaches: (row) => row.breaches,
    ...CHARGE_COLUMNS,
    unpriced: (row) => row.unpricedCalls > 0,
    partial: (row) => row.partial,
  });

export const breachList: Report = ({ db, filter, settings }) =>
  tableOf(
    getBreaches(db, filter, settings.rules).sort((a, b) => a.at - b.at || a.runId - b.runId),
    {
      time: (row) => instant(row.at),
      rule: (row) => row.rule,
      session: (row) => row.session,
      project: (row) => row.project,
      agent: (row) => row.agent,
      subject: (row) => row.subject,
      size: (row) => row.size,
      ...CHARGE_COLUMNS,
      unpriced: (row) => row.unpricedCalls > 0,
    },
  );

export const offload: Report = ({ db, filter }) =>
  tableOf([getOffload(db, filter)], {
    outputs: (row) => row.outputs,
    bytes_set_aside: (row) => row.bytesSetAside,
    recalls: (row) => row.recalls,
    bytes_recalled: (row) => row.bytesRecalled,
    ignored: (row) => row.ignored,
  });
