import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { PageHeader } from "@/components/page/page-header";
import { type RouteProps, renderPage, titleFrom } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { changesReaching } from "@/lib/changes/recorded";
import { changeStudies, parseMaxDays } from "@/lib/changes/study-changes";
import { parseChoice, parseDay } from "@/lib/filter";
import { METRICS } from "@/lib/queries/changes/samples";
import { ChangeDetail } from "./change-detail";
import { ListSection } from "./list-section";
import { getOffers } from "./offers";
import { OffersSection } from "./offers-section";

export const generateMetadata = titleFrom("changes");

export default function ChangesPage({ searchParams }: RouteProps): Promise<ReactNode> {
  return renderPage({ path: "/changes", searchParams }, async (page) => {
    const t = await getTranslations("changes");
    const { db, params, filter, settings, unit } = page;
    const changes = changesReaching(settings.changes, filter.project);
    const at = params.get("at");
    const chosen = at ? { day: parseDay("at", at), project: params.get("for") || null } : changes[0];
    const maxDays = parseMaxDays(params);
    const table = parseTableView(page, { sorts: ["day"], pageSize: 5 });
    // Each change has its own periods, whatever range the reader came with.
    const studyChange = changeStudies(db, { ...filter, from: null, to: null }, unit, maxDays);
    const studied = chosen && studyChange(chosen);
    // Not everybody launches agents.
    const usualMetric = (studied && METRICS.find((metric) => studied.study.compare(metric).ratio !== null)) ?? "launch";
    const metric = parseChoice(params, "metric", METRICS, usualMetric);
    const offers = await getOffers(page, studied?.periods ?? null);
    const toSets = (
      <Link href={page.hrefTo("/sessions", { compare: 1 })} className="button">
        {t("sets.open")}
      </Link>
    );
    return (
      <>
        <PageHeader title={t("title")} lead={t("lead")} actions={toSets} page={page} without={["range"]} />
        <ListSection {...{ page, changes, chosen, metric, maxDays, table, studyChange }} />
        {chosen && studied && (
          <ChangeDetail {...{ page, chosen, metric, maxDays }} {...studied} known={[...settings.changes, ...offers]} />
        )}
        <OffersSection page={page} offers={offers} />
      </>
    );
  });
}
