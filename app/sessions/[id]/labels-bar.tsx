import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LabelEditor } from "@/components/labels/label-editor";
import { MarkForm } from "@/components/labels/mark-form";
import { withLabels } from "@/lib/features/labels";
import type { Page } from "@/lib/server/page";

export function LabelsBar({ page, session }: { page: Page; session: string }): ReactNode {
  const t = useTranslations("labels");
  const [own] = withLabels(page.db, [{ id: session }]);
  const labels = own?.labels.map((label) => ({ label, count: 1 })) ?? [];
  return (
    <section
      id="labels"
      aria-label={t("bar")}
      className="flex flex-wrap items-center justify-between gap-2 print:hidden"
    >
      <LabelEditor {...{ page, labels }} target={{ session }} sessions={1} />
      <MarkForm session={session} mark={own?.mark ?? null} label={t("question")} />
    </section>
  );
}
