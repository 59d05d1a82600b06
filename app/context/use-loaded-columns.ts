import { useTranslations } from "next-intl";
import type { Column } from "@/components/table/data-table";
import { amplificationOf } from "@/lib/analysis/ledger/context-items";
import type { Loaded } from "@/lib/features/context/queries/ranking";
import { about } from "@/lib/query/format";
import type { Tab } from "./tab";
import { useCharge } from "./use-charge";

export function useLoadedColumns(tab: Tab): Column<Loaded>[] {
  const t = useTranslations("context.columns");
  const charge = useCharge(tab);
  const { format } = tab.page;
  const minor = { numeric: true, secondary: true };
  return [
    { key: "times", header: t("times"), ...minor, cell: (row) => format.count(row.times) },
    { key: "size", header: t("size"), ...minor, cell: (row) => about(format.tokens(row.tokens / row.times)) },
    {
      key: "amplification",
      header: t("amplification"),
      ...minor,
      cell: (row) => about(format.times(amplificationOf(row))),
    },
    {
      key: "charge",
      header: t("lifetime", { unit: tab.unit }),
      numeric: true,
      cell: (row) => charge.figure(row),
      bar: charge.of,
    },
  ];
}
