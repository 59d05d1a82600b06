import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { EmptyState } from "@/components/empty-state";
import { Link } from "@/components/link";
import { PageHeader } from "@/components/page/page-header";
import { type RouteProps, renderPage, titleFrom } from "@/components/page/render-page";
import { METRICS } from "@/lib/facts/metrics";
import { studySets } from "@/lib/features/changes/study-sets";
import { DIMENSIONS, parseChoice } from "@/lib/query/filter";
import { NO_DIMENSIONS } from "@/lib/query/links";
import { CrossChecks } from "../cross-checks";
import { OutcomeSection } from "../outcome-section";
import type { StudyView } from "../view";
import { MembersSection } from "./members-section";
import { RunsNeededSection } from "./runs-needed-section";

export const generateMetadata = titleFrom("changes");

export default function ComparePage({ searchParams }: RouteProps): Promise<ReactNode> {
  return renderPage({ path: "/changes/compare", searchParams }, async (page) => {
    const t = await getTranslations("changes");
    const { db, params, filter, unit } = page;
    const { sets, study } = studySets(db, params, filter.zone, unit);
    const metric = parseChoice(params, "metric", METRICS, "session");
    const picked = { a: params.getAll("a"), b: params.getAll("b") };
    const view: StudyView = {
      ...{ page, study, metric, periods: null, crossed: [] },
      sideNames: [t("sides.a"), t("sides.b")],
      csvHref: (report) => page.csvHref(report, { ...NO_DIMENSIONS, from: null, to: null, ...picked, metric, unit }),
    };
    const pick = (
      <Link href={page.hrefTo("/sessions", { compare: 1 })} className="button">
        {t("sets.pick")}
      </Link>
    );
    return (
      <>
        <PageHeader
          title={t("sets.title")}
          lead={t("sets.lead")}
          actions={pick}
          page={page}
          without={["range", ...DIMENSIONS]}
        />
        {sets.some(({ length }) => length === 0) ? (
          <EmptyState title={t("sets.emptyTitle")}>{t("sets.empty")}</EmptyState>
        ) : (
          <>
            <OutcomeSection view={view} title={t("sets.question")} note={t("sets.note")} />
            <RunsNeededSection view={view} />
            <CrossChecks view={view} />
            <MembersSection view={view} sets={sets} />
          </>
        )}
      </>
    );
  });
}
