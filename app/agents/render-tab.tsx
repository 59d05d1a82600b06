import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/empty-state";
import { Link } from "@/components/link";
import { NoData } from "@/components/page/no-data";
import { PageHeader } from "@/components/page/page-header";
import { type RouteProps, renderPage } from "@/components/page/render-page";
import { Segmented } from "@/components/segmented";
import { ALL_HISTORY, NO_DIMENSIONS } from "@/lib/links";
import { hasLaunches } from "@/lib/queries/agents/has-launches";
import type { Page } from "@/lib/web/page";
import { PATHS, VIEWS, type View } from "./links";

/** The header, the switch between the tab's views and its empty state, around one view. */
export function renderTab(
  view: View,
  { searchParams }: RouteProps,
  render: (page: Page) => ReactNode,
): Promise<ReactNode> {
  const units = view === "models" ? ({ unit: "cost", units: ["cost"] } as const) : {};
  return renderPage({ path: PATHS[view], searchParams, ...units }, async (page) => {
    const t = await getTranslations("agents");
    const empty = (
      <EmptyState title={t("none.title")}>
        {t("none.detail")}{" "}
        <Link href={page.href({ ...NO_DIMENSIONS, ...ALL_HISTORY })} className="link">
          {t("none.widen")}
        </Link>
      </EmptyState>
    );
    return (
      <>
        <PageHeader title={t("title")} lead={t("lead")} page={page} />
        <div>
          <Segmented
            label={t("views.label")}
            options={VIEWS}
            current={view}
            labelOf={(option) => t(`views.${option}`)}
            hrefOf={(option) => page.hrefTo(PATHS[option])}
          />
        </div>
        {hasLaunches(page.db, page.filter) ? render(page) : page.span ? empty : <NoData page={page} />}
      </>
    );
  });
}
