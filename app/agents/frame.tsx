import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/empty-state";
import { Notice } from "@/components/notice";
import { LaunchesElsewhere } from "@/components/page/launches-elsewhere";
import { NoData } from "@/components/page/no-data";
import { PageHeader } from "@/components/page/page-header";
import { definePage, type Route } from "@/components/page/render-page";
import { countMissingLaunches, hasLaunches } from "@/lib/features/agents/queries/launch-counts";
import type { Page } from "@/lib/server/page";
import { PATHS, type View } from "./links";

/** The header and the tab's empty state, around one view. */
export function defineView(view: View, render: (page: Page) => ReactNode): Route {
  return definePage({ path: PATHS[view] }, async (page) => {
    const t = await getTranslations("agents");
    const views = await getTranslations("kit.views");
    const missing = countMissingLaunches(page.db, page.filter);
    const underModel = String(page.filter.model.length > 0);
    const empty = (
      <EmptyState title={t("none.title")}>
        {t("none.detail")} <LaunchesElsewhere page={page} />
      </EmptyState>
    );
    return (
      <>
        <PageHeader
          title={view === "overview" ? t("title") : views(view)}
          lead={t("lead")}
          page={page}
          needs={view === "fan-outs" ? "files" : view === "overview" ? undefined : "briefs"}
          wholeRuns
          costsOf={view === "fan-outs" || view === "briefs" ? page.filter : undefined}
        />
        {missing > 0 && <Notice tone="warning">{t("missing", { count: missing, underModel })}</Notice>}
        {hasLaunches(page.db, page.filter) ? render(page) : page.span ? empty : <NoData page={page} />}
      </>
    );
  });
}
