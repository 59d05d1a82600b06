import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/components/notice";
import { EMPHASIS, Section } from "@/components/section";
import { Snippet } from "@/components/snippet";
import { type Column, DataTable, detailColumn } from "@/components/table/data-table";
import { sortRows } from "@/components/table/table-view";
import { Explained } from "@/components/term";
import { UnrecordedNotice } from "@/components/unrecorded-notice";
import type { Db } from "@/db/connection";
import { sumBills } from "@/lib/analysis/ledger/charges";
import { USABLE_KINDS } from "@/lib/features/setup/analysis/uses";
import { UNUSED_DAYS, type Unused, type UnusedItem } from "@/lib/features/setup/queries/unused";
import { readerCommand } from "@/lib/features/sources";
import { useFigures } from "./use-figures";
import { partHref, SECTION_OF_KIND, type SetupSectionProps } from "./view";

export function ToRemove({ page, view, unused }: SetupSectionProps & { unused: Unused }): ReactNode {
  const t = useTranslations("setup.remove");
  const figures = useFigures(page);
  const { items, month, unknown, tooRecent, notRemovable } = unused;
  const days = UNUSED_DAYS;
  const isUnknown = unknown.length === USABLE_KINDS.length;
  const answer = isUnknown
    ? t.rich("unknown", EMPHASIS)
    : t.rich("answer", { ...EMPHASIS, count: items.length, days, amount: figures.phrase(sumBills(items)) });

  const columns: Column<UnusedItem>[] = [
    {
      key: "name",
      header: t("name"),
      wide: true,
      cell: (item) => item.name,
      href: (item) => partHref(page, SECTION_OF_KIND[item.kind], { name: item.name }),
    },
    { key: "kind", header: t("kind"), secondary: true, cell: (item) => t(`kinds.${item.kind}`) },
    detailColumn("days", t("days"), (item) => page.format.count(item.daysOffered)),
    detailColumn("size", t("perCall"), (item) => figures.tokens(item.tokens)),
    figures.amountColumn(t("perMonth")),
    { key: "how", header: t("how"), cell: (item) => <HowToRemove db={page.db} item={item} /> },
  ];
  const rows = sortRows(items, view.table, (item, sort) =>
    sort === "name" ? item.name : sort === "size" ? item.tokens : figures.amountOf(item),
  );
  return (
    <Section
      id="to-remove"
      title={t("title")}
      answer={answer}
      basis="estimated"
      csv={page.csvHref("to-remove")}
      note={
        !isUnknown &&
        month &&
        t("note", { days, dates: page.format.dates(month.from, month.to), tooRecent, notRemovable })
      }
    >
      {USABLE_KINDS.map((kind) =>
        unknown.includes(kind) && !isUnknown ? (
          <Notice key={kind}>{t(`unknownKind.${kind}`)}</Notice>
        ) : (
          <UnrecordedNotice key={kind} page={page} topic={`${kind}Listing`} />
        ),
      )}
      {items.length > 0 && (
        <DataTable
          label={t("title")}
          columns={columns}
          rows={rows}
          rowKey={(item) => `${item.client} ${item.kind} ${item.name}`}
          view={view.table}
        />
      )}
    </Section>
  );
}

function HowToRemove({ db, item: { name, removal, sharesPlugin } }: { db: Db; item: UnusedItem }): ReactNode {
  const t = useTranslations("setup.remove");
  const { plugin, file, text } = removal;
  const pluginWay = sharesPlugin ? "sharedPlugin" : "plugin";
  const steps = (
    <span className="flex flex-col gap-2 whitespace-normal">
      {plugin ? t(pluginWay, { plugin: plugin.name }) : t("setting", { file })}
      <Snippet text={plugin ? readerCommand(db, "turn-off", name) : text} />
    </span>
  );
  return <Explained explanation={steps}>{t(`ways.${plugin ? pluginWay : "setting"}`)}</Explained>;
}
