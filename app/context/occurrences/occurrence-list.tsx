import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/empty-state";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import type { TableView } from "@/components/table/table-view";
import { amplificationOf } from "@/lib/analysis/ledger/context-items";
import { getOccurrences, type Item, type Occurrence } from "@/lib/features/context/queries/occurrences";
import { itemParams, type Tab } from "../tab";
import { useCharge } from "../use-charge";
import { useItemNames } from "../use-item-names";
import { useLoadedColumns } from "../use-loaded-columns";
import { useLocationColumns } from "../use-location-columns";

interface OccurrenceListProps {
  tab: Tab;
  item: Item;
  view: TableView<"charge" | "at">;
}

export function OccurrenceList({ tab, item, view }: OccurrenceListProps): ReactNode {
  const t = useTranslations("context");
  const { db, filter, format, csvHref } = tab.page;
  const charge = useCharge(tab);
  const nameOf = useItemNames(db);
  const occurrences = getOccurrences(db, filter, item);
  const sum = occurrences.sum();
  const rows = [...occurrences.list({ ...view, sort: view.sort === "at" ? "at" : tab.unit }, view)];

  const detail: Column<Occurrence> = {
    key: "detail",
    header: t(item.by === "repository" ? "groupings.file" : "columns.detail"),
    secondary: true,
    cell: (row) => (
      <span className="block max-w-56 truncate" title={row.detail ?? undefined}>
        {row.detail && nameOf("file", row.detail)}
      </span>
    ),
  };
  const hasDetail = rows.some((row) => row.detail !== null && row.detail !== item.name);
  const columns: Column<Occurrence>[] = [
    ...useLocationColumns(tab.page, "entered"),
    ...(hasDetail ? [detail] : []),
    ...useLoadedColumns(tab).filter(({ key }) => key !== "times" || sum.times > sum.rows),
  ];
  const title = t("occurrences.title", { by: item.by, lines: item.lines });
  const answer = t.rich("occurrences.answer", {
    ...EMPHASIS,
    name: nameOf(item.by, item.name),
    times: sum.times,
    size: format.tokens(sum.tokens / sum.times),
    amplification: format.times(amplificationOf(sum)),
    charge: charge.phrase(sum),
  });
  return (
    <Section
      id="occurrences"
      title={title}
      answer={sum.rows > 0 && answer}
      basis="estimated"
      csv={csvHref("occurrences", itemParams(item))}
      note={t("lifetimeNote")}
    >
      {sum.rows > 0 ? (
        <DataTable label={title} {...{ columns, rows, view }} total={sum.rows} />
      ) : (
        <EmptyState title={t("occurrences.none")}>{item.name}</EmptyState>
      )}
    </Section>
  );
}
