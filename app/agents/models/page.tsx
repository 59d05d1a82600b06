import { getTranslations } from "next-intl/server";
import { type ReactNode, Suspense } from "react";
import { type RouteProps, titleOfView } from "@/components/page/render-page";
import { Section } from "@/components/section";
import { inWorker } from "@/lib/server/in-worker";
import type { Page } from "@/lib/server/page";
import { renderTab } from "../render-tab";
import { TiersSection } from "./tiers-section";

export const generateMetadata = titleOfView("models");

export default async function ModelsPage(props: RouteProps): Promise<ReactNode> {
  const t = await getTranslations();
  const pending = <Section id="pending" title={t("agents.tiers.title")} answer={t("savings.ranking.loading")} />;
  return renderTab("models", props, (page) => (
    <Suspense fallback={pending}>
      <ReplayedTiers page={page} />
    </Suspense>
  ));
}

async function ReplayedTiers({ page }: { page: Page }): Promise<ReactNode> {
  return <TiersSection page={page} rows={await inWorker("tiers", page.filter, page.settings)} />;
}
