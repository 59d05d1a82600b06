import { getTranslations } from "next-intl/server";
import type { ComponentType, ReactNode } from "react";
import { NoData } from "@/components/page/no-data";
import { PageHeader } from "@/components/page/page-header";
import { definePage, titleFrom } from "@/components/page/render-page";
import { UnrecordedNotice } from "@/components/unrecorded-notice";
import type { Topic } from "@/lib/clients/client";
import { getSpan } from "@/lib/query/calendar";
import type { Page } from "@/lib/server/page";
import { Extensions } from "./extensions";
import { Hooks } from "./hooks";
import { Instructions } from "./instructions";
import { Overview } from "./overview";
import { BreachesSection } from "./rules/breaches-section";
import { EditorSection } from "./rules/editor-section";
import { InstructionsSection } from "./rules/instructions-section";
import { OffloadSection } from "./rules/offload-section";
import { parseView, type SetupSection, type SetupSectionProps } from "./view";

export const generateMetadata = titleFrom("setup");

const CONTENT: Record<SetupSection, ComponentType<SetupSectionProps>> = {
  overview: Overview,
  skills: (props) => <Extensions {...props} kind="skill" />,
  mcp: (props) => <Extensions {...props} kind="mcp" />,
  instructions: Instructions,
  hooks: Hooks,
  rules: RuleSections,
};

const TOPICS: Partial<Record<SetupSection, Topic>> = { skills: "skillListing", mcp: "mcpListing", hooks: "hookBlocks" };

export default definePage({ path: "/setup", unit: "cost", units: ["raw", "weighted", "cost"] }, async (page) => {
  const t = await getTranslations("setup");
  const views = await getTranslations("kit.views");
  const view = parseView(page);
  const [Content, topic] = [CONTENT[view.part], TOPICS[view.part]];
  // Rules can be set before there is anything to measure.
  const hasContent = view.part === "rules" || getSpan(page.db, page.filter) !== null;
  return (
    <>
      <PageHeader title={view.part === "overview" ? t("title") : views(view.part)} lead={t("lead")} page={page} />
      {topic && <UnrecordedNotice page={page} topic={topic} />}
      {hasContent ? <Content page={page} view={view} /> : <NoData page={page} />}
    </>
  );
});

function RuleSections({ page }: { page: Page }): ReactNode {
  return (
    <>
      <BreachesSection page={page} />
      <EditorSection page={page} />
      <InstructionsSection page={page} />
      <OffloadSection page={page} />
    </>
  );
}
