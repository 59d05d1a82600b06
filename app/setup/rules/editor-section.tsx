import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Snippet } from "@/components/copy-button";
import { EMPHASIS, Section } from "@/components/section";
import { areRuleHooksInstalled } from "@/lib/hooks/install/status";
import { dataFolder } from "@/lib/web/environment";
import { installCommand } from "@/lib/web/install-command";
import type { Page } from "@/lib/web/page";
import { RulesForm } from "./rules-form";

export function EditorSection({ page }: { page: Page }): ReactNode {
  const t = useTranslations("rules.editor");
  const { rules } = page.settings;
  const hooks = (): "enforced" | "notInstalled" => (areRuleHooksInstalled(dataFolder()) ? "enforced" : "notInstalled");
  const state = rules.enforce ? hooks() : "measured";
  return (
    <Section id="rules" title={t("title")} answer={t.rich(state, EMPHASIS)}>
      {state === "notInstalled" && <Snippet text={installCommand()} />}
      <RulesForm rules={rules} />
    </Section>
  );
}
