import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Swatch } from "@/components/swatch";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import type { KindCharge } from "@/lib/analysis/ledger/kinds";
import { about } from "@/lib/query/format";
import { KIND_COLORS } from "@/lib/server/colors";
import type { Tab } from "./tab";
import { useCharge } from "./use-charge";
import { priceUnit } from "./volume-and-price";

type Row = KindCharge & { href: string | undefined };

export function KindsTable({ tab, rows }: { tab: Tab; rows: Row[] }): ReactNode {
  const t = useTranslations();
  const unit = priceUnit(tab);
  const charge = useCharge({ ...tab, unit });
  const unpriced = tab.metered.unpricedCalls > 0;
  const tokens = (count: number): string => (count > 0 ? about(tab.page.format.tokens(count)) : "0");
  const columns: Column<Row>[] = [
    {
      key: "kind",
      header: t("context.kinds.kind"),
      cell: ({ kind }) => (
        <span className="whitespace-nowrap">
          <Swatch color={KIND_COLORS[kind]}>{t(`common.kinds.${kind}`)}</Swatch>
        </span>
      ),
      href: ({ href }) => href ?? null,
    },
    {
      key: "meaning",
      header: t("context.kinds.meaning"),
      cell: ({ kind }) => <span className="text-muted">{t(`context.kinds.meanings.${kind}`)}</span>,
    },
    detailColumn("entered", t("context.kinds.entered"), (row) => tokens(row.entered)),
    detailColumn("raw", t("context.kinds.sent"), (row) => tokens(row.raw)),
    figureColumn("price", t(`glossary.${unit}.label`), (row) => charge.figure({ ...row, unpriced })),
  ];
  return <DataTable label={t("context.kinds.details")} columns={columns} rows={rows} rowKey={(row) => row.kind} />;
}
