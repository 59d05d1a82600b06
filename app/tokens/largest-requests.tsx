import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import { useAmount } from "@/components/use-amount";
import { getLargestRequests, getRequestCount, type RequestRow } from "@/lib/queries/largest-requests";
import { amountIn } from "@/lib/usage/usage";
import { sessionHref } from "@/lib/web/links";
import type { Tab } from "./tab";

/** More than a row has room for. */
const SHOWN_CHARACTERS = 160;

export function LargestRequests({ tab: { page, view } }: { tab: Tab }): ReactNode {
  const t = useTranslations();
  const amount = useAmount();
  const { db, filter, unit, format } = page;
  const table = view.requestTable;
  const total = getRequestCount(db, filter);
  if (total === 0) return null;
  const rows = getLargestRequests(db, filter, unit, table);
  const other = unit === "cost" ? "billable" : "cost";

  const text = (row: RequestRow): ReactNode => (
    <>
      {row.origin === "scripted" && <span className="badge mr-2">{t("tokens.largest.scripted")}</span>}
      {[...row.text].slice(0, SHOWN_CHARACTERS).join("") || t("tokens.largest.noText", { turn: row.number })}
    </>
  );
  const columns: Column<RequestRow>[] = [
    {
      key: "text",
      header: t("tokens.largest.request"),
      wide: true,
      cell: text,
      href: (row) => sessionHref(row.session, { turn: row.number }),
    },
    { key: "project", header: t("kit.dimensions.project"), secondary: true, cell: (row) => row.project },
    { key: "at", header: t("tokens.largest.when"), secondary: true, cell: (row) => format.moment(row.at) },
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

  const [largest] = table.page === 1 ? rows : getLargestRequests(db, filter, unit, { limit: 1, offset: 0 });
  const answer =
    largest &&
    amountIn(unit, largest) > 0 &&
    t.rich("tokens.largest.answer", {
      ...EMPHASIS,
      amount: t("common.amount", { unit, value: amount(unit, largest) }),
      calls: largest.calls,
      launches: largest.launches,
    });
  const title = t("tokens.largest.title");
  return (
    <Section
      id="largest-requests"
      title={title}
      answer={answer}
      basis="measured"
      csv={page.csvHref("requests", { unit })}
      note={t("tokens.largest.note")}
    >
      <DataTable
        label={title}
        columns={columns}
        rows={rows}
        rowKey={(row) => `${row.runId} ${row.number}`}
        view={table}
        total={total}
      />
    </Section>
  );
}
