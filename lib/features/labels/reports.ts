import { sumUsage } from "@/lib/facts/usage";
import { type Report, type Reports, tableOf, USAGE_COLUMNS } from "@/lib/query/report";
import { getSpend } from "@/lib/query/spend";
import { compareText, groupBy } from "@/lib/util/collections";
import { withLabels } from "./queries";

const labels: Report = ({ db, filter }) => {
  const spent = getSpend(db, filter, ["session"]).filter(({ calls }) => calls > 0);
  const sessions = withLabels(
    db,
    spent.map((usage) => ({ id: usage.session, usage })),
  );
  const pairs = sessions.flatMap(({ labels, mark, usage }) => labels.map((label) => ({ label, mark, usage })));
  const rows = Array.from(
    groupBy(pairs, ({ label }) => label),
    ([label, own]) => ({ label, marks: own.map(({ mark }) => mark), ...sumUsage(own.map(({ usage }) => usage)) }),
  );
  return tableOf(
    rows.sort((a, b) => compareText(a.label, b.label)),
    {
      label: (row) => row.label,
      sessions: (row) => row.marks.length,
      passed: (row) => row.marks.filter((mark) => mark === "passed").length,
      failed: (row) => row.marks.filter((mark) => mark === "failed").length,
      ...USAGE_COLUMNS,
    },
  );
};

export const REPORTS = {
  labels: { run: labels, description: "Each label, with its sessions and their marks" },
} satisfies Reports;
