import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { titleOfView } from "@/components/page/render-page";
import { Section } from "@/components/section";
import { inWorker } from "@/lib/server/in-worker";
import type { Page } from "@/lib/server/page";
import { defineView } from "../frame";
import { TiersSection } from "./tiers-section";

export const generateMetadata = titleOfView("models");

export default defineView("models", (page) => (
  <Suspense fallback={<PendingTiers />}>
    <ReplayedTiers page={page} />
  </Suspense>
));

function PendingTiers(): ReactNode {
  const t = useTranslations();
  return <Section id="pending" title={t("agents.tiers.title")} answer={t("savings.ranking.loading")} />;
}

async function ReplayedTiers({ page }: { page: Page }): Promise<ReactNode> {
  return <TiersSection page={page} rows={await inWorker("tiers", page.filter, page.settings)} />;
}
