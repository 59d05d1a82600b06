import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LabelEditor } from "@/components/labels/label-editor";
import { MarkForm } from "@/components/labels/mark-form";
import { withLabels } from "@/lib/features/labels";
import type { Page } from "@/lib/server/page";

export function LabelsBar({ page, session }: { page: Page; session: string }): ReactNode {
  const t = useTranslations("labels");
  const sessions = withLabels(page.db, [{ id: session }]);
  return (
    <section
      id="labels"
      aria-label={t("bar")}
      className="flex flex-wrap items-center justify-between gap-2 print:hidden"
    >
      <LabelEditor {...{ page, sessions }} target={{ session }} />
      <MarkForm session={session} mark={sessions[0]?.mark ?? null} label={t("question")} />
    </section>
  );
}
