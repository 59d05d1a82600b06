import { CHARGE_COLUMNS, instant, type Report, type Reports, tableOf } from "@/lib/query/report";
import { getBreaches } from "./queries/breaches";
import { getWeeklyBreaches } from "./queries/weekly-breaches";

const breaches: Report = ({ db, filter, settings }) =>
  tableOf(getWeeklyBreaches(db, filter, settings.rules), {
    week: (row) => row.week,
    rule: (row) => row.rule,
    breaches: (row) => row.breaches,
    ...CHARGE_COLUMNS,
    unpriced: (row) => row.unpricedCalls > 0,
    partial: (row) => row.partial,
  });

const breachList: Report = ({ db, filter, settings }) =>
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

export const REPORTS = {
  breaches: { run: breaches, description: "Breaches and their cost, by week and rule" },
  "breach-list": { run: breachList, description: "Each breach of a rule" },
} satisfies Reports;
