import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { EmptyState } from "@/components/empty-state";
import { EMPHASIS, Section } from "@/components/section";
import { sumBills } from "@/lib/analysis/ledger/charges";
import type { UsableKind } from "@/lib/features/setup/analysis/uses";
import { inWorker } from "@/lib/server/in-worker";
import { CeilingNotice } from "./ceiling-notice";
import { ExtensionEvidence } from "./extension-evidence";
import { ExtensionTable } from "./extension-table";
import { useFigures } from "./use-figures";
import { SECTION_OF_KIND, type SetupSectionProps } from "./view";

export function Extensions({ page, view, kind }: SetupSectionProps & { kind: UsableKind }): ReactNode {
  const t = useTranslations(`setup.${kind}`);
  const figures = useFigures(page);
  if (view.name) return <ExtensionEvidence page={page} view={view} kind={kind} name={view.name} />;

  const rows = use(inWorker("extensions", page.filter, kind));
  const listings = rows.flatMap(({ listing }) => listing ?? []);
  const answer = t.rich(listings.length > 0 ? "answer" : "unlisted", {
    ...EMPHASIS,
    offered: listings.length,
    used: rows.filter(({ uses }) => uses > 0).length,
    carrying: figures.phrase(sumBills(listings)),
    using: figures.phrase(sumBills(rows.map(({ usesBill }) => usesBill))),
  });
  const part = SECTION_OF_KIND[kind];
  if (rows.length === 0) {
    return (
      <Section id={part} title={t("title")}>
        <EmptyState title={t("emptyTitle")}>{t("empty")}</EmptyState>
      </Section>
    );
  }
  const onOffer = use(inWorker("onOffer", { ...page.filter, agent: [] }, kind));
  return (
    <>
      <CeilingNotice page={page} skills={rows} />
      <Section id={part} title={t("title")} answer={answer} basis="estimated" csv={page.csvHref(part)} note={t("note")}>
        <ExtensionTable
          page={page}
          view={view}
          kind={kind}
          label={t("title")}
          rows={rows}
          onOffer={onOffer ? new Set(onOffer.map(({ name }) => name)) : undefined}
        />
      </Section>
    </>
  );
}
