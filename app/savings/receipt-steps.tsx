import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/components/disclosure";
import { describeStep } from "@/lib/features/savings/describe-action";
import { getClientsInView } from "@/lib/features/savings/queries/clients";
import type { Levers } from "@/lib/features/savings/replay/levers";
import { getSteps } from "@/lib/features/savings/steps";
import type { Page } from "@/lib/server/page";
import { StepToTake } from "./step";

export function ReceiptSteps({ page: { db, filter }, levers }: { page: Page; levers: Levers }): ReactNode {
  const t = useTranslations("savings.receipt");
  const locale = useLocale();
  return getClientsInView(db, filter).map((client) => {
    const steps = getSteps(db, client, levers).map((step) => describeStep(step, client.label, locale));
    if (steps.length === 0) return null;
    return (
      <Disclosure key={client.name} summary={t("apply", { client: client.label })}>
        <div className="grid gap-x-8 gap-y-4 md:grid-cols-2">
          {steps.map((step) => (
            <StepToTake key={step.how + step.snippet} {...step} />
          ))}
        </div>
      </Disclosure>
    );
  });
}
