import { getLocale } from "next-intl/server";
import { type ReactNode, Suspense } from "react";
import { Notice } from "@/components/notice";
import { NoData } from "@/components/page/no-data";
import { PageHeader } from "@/components/page/page-header";
import { definePage, titleFrom } from "@/components/page/render-page";
import { describeActions, describeVerdicts } from "@/lib/features/review/describe-advice";
import {
  describeBudget,
  describeFigures,
  describeMovers,
  describeRequests,
} from "@/lib/features/review/describe-spend";
import { describeWhy } from "@/lib/features/review/describe-why";
import type { Review } from "@/lib/features/review/review";
import { parseWeek } from "@/lib/features/review/weeks";
import { type Wording, wordingFor } from "@/lib/features/review/wording";
import type { Ranking } from "@/lib/features/savings";
import { inWorker } from "@/lib/server/in-worker";
import { BudgetBar } from "./budget-bar";
import { DaysChart } from "./days-chart";
import { FolderFault } from "./folder-fault";
import { PassageSection } from "./passage-section";
import { SummarySection } from "./summary-section";
import { Toolbar } from "./toolbar";

export const generateMetadata = titleFrom("review");

export default definePage({ path: "/review" }, async (page) => {
  const { db, filter, settings, params, unit, format } = page;
  const wording = wordingFor(await getLocale(), filter.zone, page.settings.currency);
  const { t } = wording;
  const week = parseWeek(db, filter, params);
  const review = await inWorker("review", filter, settings, { week, unit, withText: true });
  const { partial, budget, total } = review;
  const [why, movers, requests, verdicts] = [describeWhy, describeMovers, describeRequests, describeVerdicts].map(
    (describe) => describe(review, wording),
  );
  const ranking = inWorker("weekActions", review.filter, settings, review.savingUnit);
  const csvOf = (report: "review" | "why"): string => page.csvHref(report, { from: null, to: null, week });
  return (
    <>
      <PageHeader
        title={t("review.heading", { day: format.date(week) })}
        lead={format.dates(week, review.filter.to)}
        actions={page.span && <Toolbar page={page} week={week} />}
        page={page}
        needs="advice"
        without={["range"]}
        costsOf={review.filter}
      />
      <FolderFault />
      {page.span ? (
        <div className="one-sheet flex flex-col gap-5">
          {partial && <Notice>{t(`review.partial.${partial}`, { weeks: review.baselineWeeks })}</Notice>}
          <SummarySection {...{ review, ranking, wording }} />
          {why && <PassageSection passage={why} basis="estimated" csv={csvOf("why")} />}
          <PassageSection passage={describeFigures(review, wording)} basis="measured" csv={csvOf("review")}>
            {total.calls > 0 && <DaysChart page={page} review={review} />}
          </PassageSection>
          {budget && (
            <PassageSection passage={describeBudget(budget, wording)} basis="measured">
              <BudgetBar budget={budget} />
            </PassageSection>
          )}
          {movers && <PassageSection passage={movers} basis="measured" />}
          {requests && <PassageSection passage={requests} basis="measured" />}
          {verdicts && <PassageSection passage={verdicts} basis="measured" />}
          <Suspense>
            <Actions {...{ review, ranking, wording }} />
          </Suspense>
        </div>
      ) : (
        <NoData page={page} />
      )}
    </>
  );
});

interface ActionsProps {
  review: Review;
  ranking: Promise<Ranking>;
  wording: Wording;
}

async function Actions({ review, ranking, wording }: ActionsProps): Promise<ReactNode> {
  const passage = describeActions(review, await ranking, wording);
  return passage && <PassageSection passage={passage} basis="simulated" />;
}
