import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import { sortRows } from "@/components/table/table-view";
import { Explained } from "@/components/term";
import type { UsableKind } from "@/lib/features/setup/analysis/uses";
import type { Extension } from "@/lib/features/setup/queries/extensions";
import { provenanceOf } from "@/lib/features/setup/queries/unused";
import { useFigures } from "./use-figures";
import { partHref, SECTION_OF_KIND, type SetupSectionProps } from "./view";

interface ExtensionTableProps extends SetupSectionProps {
  kind: UsableKind;
  label: string;
  rows: Extension[];
  /** The rows are one skill or server, in each of its projects. */
  byProject?: boolean;
  /** What is still on offer, where that is known. */
  onOffer?: Set<string>;
}

export function ExtensionTable({ page, view, kind, label, rows, byProject, onOffer }: ExtensionTableProps): ReactNode {
  const t = useTranslations("setup.columns");
  const figures = useFigures(page);
  const { format } = page;
  const nameOf = (row: Extension): string => (byProject ? row.projects.join() : row.name);
  const explained = (key: "carrying" | "drift" | "body" | "result"): ReactNode => (
    <Explained explanation={t(`${key}Explained`)}>{t(key)}</Explained>
  );
  const nameCell = (row: Extension): ReactNode => {
    const owner = byProject ? undefined : provenanceOf(row.client, kind, row.name)?.owner;
    return (
      <>
        <span title={nameOf(row)}>{nameOf(row)}</span>
        {owner && owner !== "user" && <span className="badge ml-2">{t(`owners.${owner}`)}</span>}
        {row.listing && onOffer?.has(row.name) === false && <span className="badge ml-2">{t("gone")}</span>}
      </>
    );
  };
  const columns: (Column<Extension> | false)[] = [
    {
      key: "name",
      header: t(byProject ? "project" : "name"),
      wide: true,
      cell: nameCell,
      href: (row) =>
        partHref(page, SECTION_OF_KIND[kind], { name: row.name, ...(byProject && { project: row.projects }) }),
    },
    !byProject && detailColumn("projects", t("projects"), (row) => format.count(row.projects.length)),
    figureColumn("uses", t("uses"), (row) => format.count(row.uses)),
    detailColumn("lastUsed", t("lastUsed"), (row) => figures.day(row.lastUsed)),
    detailColumn("size", t("listing"), (row) => figures.tokens(row.listing?.tokens)),
    detailColumn("carrying", explained("carrying"), (row) => figures.amount(row.listing)),
    detailColumn("body", explained(kind === "skill" ? "body" : "result"), (row) => figures.tokens(row.tokensPerUse)),
    kind === "skill" && detailColumn("drift", explained("drift"), (row) => format.change(row.drift)),
    detailColumn("using", t("using"), (row) => figures.amount(row.usesBill.raw > 0 ? row.usesBill : null)),
    figures.amountColumn(t("total")),
  ];
  const shown = sortRows(rows, view.table, (row, sort) => {
    const sizes = { size: row.listing?.tokens ?? null, lines: row.bodyLines, amount: figures.amountOf(row) };
    return { name: nameOf(row), uses: row.uses, lastUsed: row.lastUsed, ...sizes }[sort];
  });
  return (
    <DataTable
      label={label}
      columns={columns.filter((column) => column !== false)}
      rows={shown}
      rowKey={nameOf}
      view={view.table}
    />
  );
}
