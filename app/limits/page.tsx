import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { PageHeader } from "@/components/page/page-header";
import { type RouteProps, renderPage, titleFrom } from "@/components/page/render-page";
import { parseTableView } from "@/components/table/table-view";
import { getHoursBefore } from "@/lib/queries/limits/five-hours";
import { getLimitHits } from "@/lib/queries/limits/hits";
import { BeforeHit } from "./before-hit";
import { Hits, hitKey } from "./hits";
import { LastFiveHours } from "./last-five-hours";
import { Quotas } from "./quotas";

export const generateMetadata = titleFrom("limits");

export default function LimitsPage({ searchParams }: RouteProps): Promise<ReactNode> {
  return renderPage({ path: "/limits", searchParams }, async (page) => {
    const t = await getTranslations("limits");
    const { db, filter, unit } = page;
    const view = parseTableView(page, { sorts: ["when", "spent"], pageSize: 10 });
    const hits = getLimitHits(db, filter).map((hit) => ({ ...hit, ...getHoursBefore(db, filter, hit, unit) }));
    // A new filter can leave out the hit that the address names.
    const chosen = hits.find((hit) => hitKey(hit) === page.params.get("hit")) ?? hits[0];
    return (
      <>
        <PageHeader title={t("title")} lead={t("lead")} page={page} without={["project", "agent", "model"]} />
        <LastFiveHours page={page} now={Date.now()} />
        <Hits page={page} hits={hits} view={view} />
        {chosen && <BeforeHit page={page} hit={chosen} />}
        <Quotas page={page} now={Date.now()} />
      </>
    );
  });
}
