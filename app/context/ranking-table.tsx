import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/empty-state";
import { FileName } from "@/components/file-name";
import { type Column, DataTable } from "@/components/table/data-table";
import { onPage, parseTableView, sortRows, type TableView } from "@/components/table/table-view";
import { amplificationOf } from "@/lib/analysis/ledger/context-items";
import type { RankingChoice } from "@/lib/features/context/queries/item-source";
import type { Ranked } from "@/lib/features/context/queries/ranking";
import type { Page } from "@/lib/server/page";
import { itemParams, PATHS, type Tab } from "./tab";
import { useItemNames } from "./use-item-names";
import { useLoadedColumns } from "./use-loaded-columns";

const SORTS = ["charge", "times", "size", "amplification", "name"] as const;
export type RankingView = TableView<(typeof SORTS)[number]>;

export function parseRankingView(page: Page, name?: string): RankingView {
  return parseTableView(page, { sorts: SORTS, pageSize: 10, name });
}

interface RankingTableProps {
  tab: Tab;
  choice: RankingChoice;
  rows: Ranked[];
  view: RankingView;
}

export function RankingTable({ tab, choice, rows, view }: RankingTableProps): ReactNode {
  const t = useTranslations("context");
  const shown = sortRows(rows, view, (row, sort) => {
    if (sort === "amplification") return amplificationOf(row);
    if (sort === "size") return row.tokens / row.times;
    return row[sort === "charge" ? tab.unit : sort];
  });
  const nameOf = useItemNames(
    tab.page.db,
    onPage(shown, view).map(({ name }) => name),
  );
  const isFile = (name: string): boolean =>
    choice.by === "file" || choice.by === "whole" || (choice.by === "repeat" && /^(?:\/|\w:)\S+$/.test(name));
  const columns: Column<Ranked>[] = [
    {
      key: "name",
      header: t(`groupings.${choice.by}`),
      wide: true,
      cell: ({ name }) =>
        isFile(name) ? (
          <FileName path={nameOf(choice.by, name)} />
        ) : (
          <span title={name}>{nameOf(choice.by, name)}</span>
        ),
      href: ({ name }) => tab.page.hrefTo(PATHS.occurrences, itemParams({ ...choice, name })),
    },
    ...useLoadedColumns(tab),
  ];
  if (rows.length === 0) return <EmptyState title={t(`nothing.${choice.by}`, { lines: choice.lines })} />;
  return (
    <DataTable label={t(`groupings.${choice.by}`)} {...{ columns, view }} rows={shown} rowKey={(row) => row.name} />
  );
}
