import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { sumBy } from "@/lib/util/collections";
import { AgentTree, childrenOf } from "./agent-tree";
import { CallTable } from "./call-table";
import { Quote } from "./quote";
import type { SessionView } from "./view";

/** A sub-agent opens as a turn does: what it was asked, whom it launched, and its calls. */
export function AgentWork({ view }: { view: SessionView }): ReactNode {
  const t = useTranslations("sessions");
  const { session, run, calls } = view;
  const children = childrenOf(session, run);
  const tools = sumBy(run.steps, ({ outputs }) => outputs.filter(({ kind }) => kind === "tool_call").length);
  return (
    <>
      <Section id="brief" title={t("agents.briefTitle")} answer={run.brief ? undefined : t("agents.noBrief")}>
        {run.brief && <Quote text={run.brief} />}
      </Section>
      {children.length > 0 && (
        <Section id="agents" title={t("agents.childrenTitle")}>
          <AgentTree view={view} runs={children} />
        </Section>
      )}
      <Section
        id="calls"
        title={t("calls.title")}
        answer={t.rich("calls.answer", { ...EMPHASIS, calls: calls.length, tools })}
        basis="measured"
      >
        <CallTable view={view} />
      </Section>
    </>
  );
}
