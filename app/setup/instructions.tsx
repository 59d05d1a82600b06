import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { EmptyState } from "@/components/empty-state";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import { sortRows } from "@/components/table/table-view";
import { sumBills } from "@/lib/analysis/ledger/charges";
import type { Carried } from "@/lib/features/setup/queries/carried";
import { inWorker } from "@/lib/server/in-worker";
import { Carriers } from "./carriers";
import { CeilingNotice } from "./ceiling-notice";
import { InstructionHistory } from "./instruction-history";
import { pathShortener } from "./short-paths";
import { useFigures } from "./use-figures";
import { partHref, type SetupSectionProps } from "./view";

export function Instructions({ page, view }: SetupSectionProps): ReactNode {
  const t = useTranslations("setup.instructions");
  const figures = useFigures(page);
  const files = use(inWorker("instructions", page.filter))
    .filter(({ name }) => !view.name || name === view.name)
    .sort((a, b) => figures.amountOf(b) - figures.amountOf(a));
  const [costliest] = files;
  if (view.name) {
    return (
      <>
        {costliest ? (
          <InstructionHistory page={page} files={files} />
        ) : (
          <EmptyState title={t("missing", { name: view.name })} />
        )}
        <Carriers page={page} view={view} kind="instructions" name={view.name} />
      </>
    );
  }
  if (!costliest) {
    return (
      <Section id="instructions" title={t("title")}>
        <EmptyState title={t("emptyTitle")}>{t("empty")}</EmptyState>
      </Section>
    );
  }

  const shorten = pathShortener(
    page.format,
    files.map(({ name }) => name),
  );
  const columns: Column<Carried>[] = [
    {
      key: "name",
      header: t("file"),
      wide: true,
      cell: (file) => <span title={file.name}>{shorten(file.name)}</span>,
      href: (file) => partHref(page, "instructions", { name: file.name }),
    },
    figureColumn("lines", t("lines"), (file) => page.format.count(file.lines)),
    detailColumn("size", t("tokens"), (file) => figures.tokens(file.tokens)),
    detailColumn("lastUsed", t("lastSent"), (file) => figures.day(file.lastAt)),
    figures.amountColumn(t("amount")),
  ];
  const rows = sortRows(files, view.table, (file, sort) => {
    const { name, lines, tokens: size, lastAt: lastUsed } = file;
    return { name, lines, size, lastUsed, uses: null, amount: figures.amountOf(file) }[sort];
  });
  const answer = t.rich("answer", { ...EMPHASIS, count: files.length, amount: figures.phrase(sumBills(files)) });
  return (
    <>
      <CeilingNotice page={page} files={files} />
      <Section
        id="instructions"
        title={t("title")}
        answer={answer}
        basis="estimated"
        csv={page.csvHref("instructions")}
        note={t("note")}
      >
        <DataTable label={t("title")} columns={columns} rows={rows} rowKey={(file) => file.name} view={view.table} />
      </Section>
      <InstructionHistory page={page} files={files} />
    </>
  );
}
