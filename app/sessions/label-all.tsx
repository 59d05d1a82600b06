import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AdminOnly } from "@/components/admin-only";
import { Disclosure } from "@/components/disclosure";
import { LabelEditor } from "@/components/labels/label-editor";
import { linkTo } from "@/components/link";
import type { SessionPage } from "@/lib/features/sessions/session-page";
import { filterParams } from "@/lib/query/filter";
import type { Page } from "@/lib/server/page";

/** For all the sessions that a search found, on every page of the list. */
export function LabelAll({ page, search, found }: { page: Page; search: string; found: SessionPage }): ReactNode {
  const t = useTranslations("labels");
  const query = filterParams(page.filter);
  query.set("search", search);
  const link = linkTo(page.hrefTo("/changes/compare", { label: null }));
  return (
    <AdminOnly>
      <Disclosure summary={t("these", { count: found.count })}>
        <LabelEditor page={page} target={{ query: String(query) }} sessions={found.count} labels={found.labels} />
        <p className="text-xs text-muted">{t.rich("hint", { link })}</p>
      </Disclosure>
    </AdminOnly>
  );
}
