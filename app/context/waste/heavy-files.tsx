import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FileName } from "@/components/file-name";
import { EMPHASIS, Section } from "@/components/section";
import { relativeChange } from "@/components/stats";
import { type Column, DataTable, detailColumn, figureColumn } from "@/components/table/data-table";
import { rowsInView, type TableView } from "@/components/table/table-view";
import type { FileHistory } from "@/lib/features/context/queries/file-sizes";
import type { Page } from "@/lib/server/page";
import { maxBy } from "@/lib/util/collections";
import { FileSizeChart } from "../file-size-chart";
import { PATHS } from "../tab";
import { useItemNames } from "../use-item-names";

interface HeavyFilesProps {
  page: Page;
  files: FileHistory[];
  lines: number;
  view: TableView<"weight" | "latest" | "change">;
}

export function HeavyFiles({ page, files, lines, view }: HeavyFilesProps): ReactNode {
  const t = useTranslations("context");
  const { count, change, day } = page.format;
  const changeOf = ({ first, latest }: FileHistory): number | null =>
    first === latest ? null : relativeChange(first.lines, latest.lines);
  const rows = rowsInView(files, view, (file, sort) => {
    if (sort === "weight") return file.weighted;
    return sort === "latest" ? file.latest.lines : changeOf(file);
  });
  const nameOf = useItemNames(
    page.db,
    rows.map(({ path }) => path),
  );
  const columns: Column<FileHistory>[] = [
    {
      key: "file",
      header: t("groupings.file"),
      wide: true,
      cell: ({ path }) => <FileName path={nameOf("file", path)} />,
      href: ({ path }) => page.hrefTo(PATHS.occurrences, { by: "file", name: path }),
    },
    detailColumn("first", t("sizes.first"), ({ first }) => count(first.lines)),
    figureColumn("latest", t("sizes.latest"), ({ latest }) => count(latest.lines)),
    figureColumn("change", t("columns.change"), (file) => change(changeOf(file))),
    detailColumn("seen", t("sizes.seen"), ({ latest }) => day(latest.day)),
  ];
  const longest = maxBy(files, ({ latest }) => latest.lines);
  if (!longest) return null;
  const answer = t.rich("sizes.answer", {
    ...EMPHASIS,
    files: files.length,
    lines,
    name: nameOf("file", longest.path),
    latest: longest.latest.lines,
    day: day(longest.latest.day),
  });
  return (
    <Section
      id="sizes"
      title={t("sizes.title")}
      answer={answer}
      basis="measured"
      csv={page.csvHref("file-sizes", { lines })}
      note={t("sizes.note")}
    >
      <FileSizeChart page={page} files={rows} />
      <DataTable
        label={t("sizes.title")}
        {...{ columns, rows, view }}
        total={files.length}
        rowKey={(file) => file.path}
      />
    </Section>
  );
}
