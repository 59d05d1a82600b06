import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable, figureColumn } from "@/components/table/data-table";
import { type Rate, type Sign, shareOf } from "@/lib/features/changes/analysis/factors";
import type { StudyView } from "./view";

export function QualitySection({ view, signs }: { view: StudyView; signs: Sign[] }): ReactNode {
  const t = useTranslations("changes.quality");
  const { format } = view.page;
  const risen = signs.filter(({ hasRisen }) => hasRisen).map(({ kind }) => t(`names.${kind}`));
  const nameOf = ({ kind, hasRisen }: Sign): ReactNode => (
    <>
      {t(`rows.${kind}`)} {hasRisen && <span className="badge bg-warn/10 text-warn">{t("rose")}</span>}
    </>
  );
  const rate = (counted: Rate): ReactNode => (
    <>
      {format.percent(shareOf(counted))}
      <span className="block text-xs text-muted">{t("of", { ...counted })}</span>
    </>
  );
  const columns: Column<Sign>[] = [
    { key: "name", header: t("sign"), cell: nameOf },
    figureColumn("before", view.sideNames[0], (row) => rate(row.before)),
    figureColumn("after", view.sideNames[1], (row) => rate(row.after)),
  ];
  const answer = t.rich("answer", { ...EMPHASIS, count: risen.length, list: format.list(risen) });
  return (
    <Section id="quality" title={t("title")} answer={answer} csv={view.csvHref("change-factors")} note={t("note")}>
      <DataTable label={t("title")} columns={columns} rows={signs} rowKey={(row) => row.kind} />
    </Section>
  );
}
