import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/components/disclosure";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import { onPage, type TableView } from "@/components/table/table-view";
import { useAmount } from "@/components/use-amount";
import { sumUsage } from "@/lib/facts/usage";
import { getMeteredSessions, type MeteredSession } from "@/lib/features/sources/cross-check";
import type { Page } from "@/lib/server/page";
import { sumBy } from "@/lib/util/collections";

export function CrossCheck({ page, view }: { page: Page; view: TableView }): ReactNode {
  const t = useTranslations();
  const amount = useAmount();
  const { format } = page;
  const rows = getMeteredSessions(page.db);
  const comparable = rows.filter(({ hasCopies }) => !hasCopies);
  const title = t("sources.crossCheck.title");
  if (rows.length === 0) return <Section id="cross-check" title={title} answer={t("sources.crossCheck.none")} />;

  const figure = (
    key: "raw" | "meteredRaw" | "cost" | "meteredCost",
    measure: "raw" | "cost",
  ): Column<MeteredSession> => ({
    key,
    header: t(`sources.crossCheck.${key}`),
    numeric: true,
    secondary: measure === "raw",
    cell: (row) => (key === "raw" || key === "cost" ? amount(key, row) : format.value(measure, row[key])),
  });
  const columns: Column<MeteredSession>[] = [
    {
      key: "title",
      header: t("sessions.list.session"),
      wide: true,
      cell: (row) => (
        <>
          {row.hasCopies && <span className="badge mr-2">{t("sources.crossCheck.hasCopies")}</span>}
          {row.title || t("common.untitled")}
        </>
      ),
      href: (row) => page.sessionHref(row.id),
    },
    figure("raw", "raw"),
    figure("meteredRaw", "raw"),
    figure("cost", "cost"),
    figure("meteredCost", "cost"),
  ];
  const answer = t.rich("sources.crossCheck.answer", {
    ...EMPHASIS,
    sessions: comparable.length,
    ours: amount("cost", sumUsage(comparable)),
    theirs: format.cost(sumBy(comparable, (row) => row.meteredCost)),
  });
  return (
    <Section id="cross-check" {...{ title, answer }} note={t("sources.crossCheck.note")}>
      <Disclosure summary={t("sources.crossCheck.bySession")} open={view.page > 1 || undefined}>
        <DataTable
          label={title}
          {...{ columns, view }}
          rows={onPage(rows, view)}
          rowKey={(row) => row.id}
          total={rows.length}
        />
      </Disclosure>
    </Section>
  );
}
