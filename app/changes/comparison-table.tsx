import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import { Explained } from "@/components/term";
import type { Metric } from "@/lib/facts/metrics";
import type { Comparison } from "@/lib/features/changes/analysis/compare";
import { measureOf } from "@/lib/features/changes/queries/samples";
import { UNKNOWN } from "@/lib/query/number-formats";
import { VerdictBadge } from "./verdict-badge";
import type { StudyView } from "./view";
import { waitFor } from "./wait";

export interface ComparisonRow extends Comparison {
  name: string;
  metric: Metric;
  href: string | null;
}

interface ComparisonTableProps {
  view: StudyView;
  label: string;
  /** Of the first column. */
  header: string;
  rows: ComparisonRow[];
}

export function ComparisonTable({
  view: { page, periods, sideNames },
  label,
  header,
  rows,
}: ComparisonTableProps): ReactNode {
  const t = useTranslations("changes.columns");
  const { format, unit } = page;
  const median = (key: "before" | "after", name: string): Column<ComparisonRow> =>
    figureColumn(key, name, (row) => format.value(measureOf(row.metric, unit), row[key]?.median));
  const needed = (row: ComparisonRow): string => {
    const wait = waitFor(row, periods);
    return wait ? t(wait.kind, { days: wait.days }) : "";
  };
  const columns: Column<ComparisonRow>[] = [
    { key: "name", header, cell: (row) => row.name, href: (row) => row.href, staysPut: true },
    median("before", sideNames[0]),
    median("after", sideNames[1]),
    detailColumn(
      "counts",
      t("counts"),
      (row) => `${format.count(row.before?.count ?? 0)} / ${format.count(row.after?.count ?? 0)}`,
    ),
    detailColumn("ratio", <Explained explanation={t("ratioHelp")}>{t("ratio")}</Explained>, (row) =>
      format.ratio(row.ratio),
    ),
    detailColumn("interval", <Explained explanation={t("intervalHelp")}>{t("interval")}</Explained>, ({ interval }) =>
      interval ? t("range", { low: format.ratio(interval.low), high: format.ratio(interval.high) }) : UNKNOWN,
    ),
    figureColumn("verdict", t("verdict"), (row) => <VerdictBadge comparison={row} />),
  ];
  if (rows.some(needed)) columns.push(detailColumn("more", t("more"), needed));
  return <DataTable label={label} columns={columns} rows={rows} rowKey={(row) => row.name} />;
}
