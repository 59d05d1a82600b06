import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { type RouteProps, renderPage, titleFrom } from "@/components/page/render-page";
import { UnpricedNotice } from "@/components/page/unpriced-notice";
import { sessionPath } from "@/lib/query/links";
import { AgentWork } from "./agent-work";
import { BlockText } from "./block-text";
import { ContextChart } from "./context-chart";
import { Heading } from "./heading";
import { Headline } from "./headline";
import { LabelsBar } from "./labels-bar";
import { TurnList } from "./turn-list";
import { getSessionView } from "./view";

export const generateMetadata = titleFrom("sessions");

interface SessionProps extends RouteProps {
  params: Promise<{ id: string }>;
}

export default async function SessionPage({ params, searchParams }: SessionProps): Promise<ReactNode> {
  const id = decodeURIComponent((await params).id);
  return renderPage({ path: sessionPath(id), searchParams }, async (page) => {
    const view = (await getSessionView(page, id)) ?? notFound();
    return (
      <>
        <Heading view={view} />
        {view.run.isMain && <LabelsBar page={page} session={id} />}
        <UnpricedNotice models={view.session.unpriced} />
        <Headline view={view} />
        <ContextChart view={view} />
        {view.run.isMain ? <TurnList view={view} /> : <AgentWork view={view} />}
        <BlockText view={view} />
      </>
    );
  });
}
