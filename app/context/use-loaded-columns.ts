import { useTranslations } from "next-intl";
import { type Column, detailColumn, figureColumn } from "@/components/table/data-table";
import { amplificationOf } from "@/lib/analysis/ledger/context-items";
import type { Loaded } from "@/lib/features/context/queries/ranking";
import { about } from "@/lib/query/format";
import type { Tab } from "./tab";
import { useCharge } from "./use-charge";

export function useLoadedColumns(tab: Tab): Column<Loaded>[] {
  const t = useTranslations("context.columns");
  const charge = useCharge(tab);
  const { format } = tab.page;
  return [
    detailColumn("times", t("times"), (row) => format.count(row.times)),
    detailColumn("size", t("size"), (row) => about(format.tokens(row.tokens / row.times))),
    detailColumn("amplification", t("amplification"), (row) => about(format.times(amplificationOf(row)))),
    figureColumn("charge", t("lifetime", { unit: tab.unit }), (row) => charge.figure(row), { bar: charge.of }),
  ];
}
