import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { type ReactNode, Suspense } from "react";
import { NoData } from "@/components/page/no-data";
import { type RouteProps, renderPage, titleFrom } from "@/components/page/render-page";
import { Section } from "@/components/section";
import { parseTableView } from "@/components/table/table-view";
import { getJob } from "@/lib/features/jobs/queries";
import { jobPath } from "@/lib/query/links";
import { Heading, Headline } from "./heading";
import { JobSettings } from "./job-settings";
import { ModelsSection } from "./models-section";
import { RunsChart } from "./runs-chart";
import { RunsTable } from "./runs-table";
import { getJobView } from "./view";

export const generateMetadata = titleFrom("jobs");

interface JobProps extends RouteProps {
  params: Promise<{ id: string }>;
}

export default async function JobPage({ params, searchParams }: JobProps): Promise<ReactNode> {
  const { id } = await params;
  return renderPage({ path: jobPath(id), searchParams, unit: "cost" }, async (page) => {
    const t = await getTranslations();
    const view = getJobView(page, getJob(page.db, id) ?? notFound());
    const runsView = parseTableView(page, { sorts: ["started", "amount", "duration"], pageSize: 15 });
    const stagesView = parseTableView(page, { sorts: ["cost"], pageSize: 15, name: "stages" });
    return (
      <>
        <Heading view={view} />
        {view.runs.length === 0 ? (
          <NoData page={page} />
        ) : (
          <>
            <Headline view={view} />
            <RunsChart view={view} />
            <RunsTable view={view} table={runsView} />
            <Suspense
              fallback={<Section id="pending" title={t("jobs.models.title")} answer={t("savings.ranking.loading")} />}
            >
              <ModelsSection view={view} table={stagesView} />
            </Suspense>
          </>
        )}
        <JobSettings view={view} />
      </>
    );
  });
}
