import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Column, DataTable } from "@/components/table/data-table";
import type { TableView } from "@/components/table/table-view";
import { useAmount } from "@/components/use-amount";
import { amountIn } from "@/lib/facts/usage";
import type { RequestRow } from "@/lib/features/tokens/queries/largest-requests";
import type { Page } from "@/lib/server/page";

/** More than a row has room for. */
const SHOWN_CHARACTERS = 160;

interface RequestTableProps {
  page: Page;
  rows: RequestRow[];
  view?: TableView;
  total?: number;
}

export function RequestTable({ page: { unit, format, sessionHref }, ...table }: RequestTableProps): ReactNode {
  const t = useTranslations();
  const amount = useAmount();
  const other = unit === "cost" ? "billable" : "cost";
  const text = (row: RequestRow): ReactNode => (
    <>
      {row.origin === "scripted" && <span className="badge mr-2">{t("requests.scripted")}</span>}
      {[...row.text].slice(0, SHOWN_CHARACTERS).join("") || t("requests.noText", { turn: row.number })}
    </>
  );
  const columns: Column<RequestRow>[] = [
    {
      key: "text",
      header: t("requests.request"),
      wide: true,
      cell: text,
      href: (row) => sessionHref(row.session, { turn: row.number }),
    },
    { key: "project", header: t("kit.dimensions.project"), secondary: true, cell: (row) => row.project },
    { key: "at", header: t("requests.when"), secondary: true, cell: (row) => format.moment(row.at) },
    {
      key: "launches",
      header: t("glossary.launch.label"),
      numeric: true,
      secondary: true,
      cell: (row) => format.count(row.launches),
    },
    {
      key: other,
      header: t(`kit.units.${other}.label`),
      numeric: true,
      secondary: true,
      cell: (row) => amount(other, row),
    },
    {
      key: unit,
      header: t(`kit.units.${unit}.label`),
      numeric: true,
      cell: (row) => amount(unit, row),
      bar: (row) => amountIn(unit, row),
    },
  ];
  return (
    <DataTable
      {...table}
      label={t("requests.title")}
      columns={columns}
      rowKey={(row) => `${row.runId} ${row.number}`}
    />
  );
}
