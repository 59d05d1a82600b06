import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RecordButton } from "@/app/changes/record-button";
import { Link } from "@/components/link";
import { changeParams, changesReaching } from "@/lib/changes/recorded";
import { MAX_LABEL_LENGTH } from "@/lib/settings/schema";
import { today } from "@/lib/time/zones";
import type { Page } from "@/lib/web/page";

/** Records an action as today's change, for the project in view if there is only one. */
export function DidThis({ page, title }: { page: Page; title: string }): ReactNode {
  const t = useTranslations("savings.ranking");
  const { filter, settings, format } = page;
  const label = title.slice(0, MAX_LABEL_LENGTH).trim();
  const done = changesReaching(settings.changes, filter.project).find((change) => change.label === label);
  if (!done) {
    const project = (filter.project.length === 1 && filter.project[0]) || null;
    return <RecordButton change={{ day: today(filter.zone), label, project }} submit={t("did")} />;
  }
  return (
    <p role="status" className="text-[13px] text-soft">
      {t("done", { day: format.date(done.day) })}{" "}
      <Link href={page.hrefTo("/changes", changeParams(done))} className="link">
        {t("outcome")}
      </Link>
    </p>
  );
}
