import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { type RouteProps, renderPage, titleFrom } from "@/components/page/render-page";
import { UnpricedNotice } from "@/components/page/unpriced-notice";
import { createPricer } from "@/lib/analysis/prices/pricer";
import { callsOf } from "@/lib/analysis/timeline";
import { getSession } from "@/lib/archive/session";
import { sessionPath } from "@/lib/query/links";
import { unpricedAmong } from "@/lib/query/unpriced-models";
import { AgentWork } from "./agent-work";
import { BlockText } from "./block-text";
import { ContextChart } from "./context-chart";
import { Heading } from "./heading";
import { Headline } from "./headline";
import { TurnList } from "./turn-list";
import { parseSessionView } from "./view";

export const generateMetadata = titleFrom("sessions");

interface SessionProps extends RouteProps {
  params: Promise<{ id: string }>;
}

export default async function SessionPage({ params, searchParams }: SessionProps): Promise<ReactNode> {
  const id = decodeURIComponent((await params).id);
  const path = sessionPath(id);
  return renderPage({ path, searchParams }, (page) => {
    const session = getSession(page.db, id, createPricer(page.settings.prices)) ?? notFound();
    const view = parseSessionView(page, path, session);
    const unpriced = session.runs
      .flatMap(callsOf)
      .flatMap(({ call, rates }) => (rates ? [] : { model: call.model, unpricedCalls: 1 }));
    return (
      <>
        <Heading view={view} />
        <UnpricedNotice models={unpricedAmong(unpriced)} />
        <Headline view={view} />
        <ContextChart view={view} />
        {view.run === session.main ? <TurnList view={view} /> : <AgentWork view={view} />}
        <BlockText view={view} />
      </>
    );
  });
}
