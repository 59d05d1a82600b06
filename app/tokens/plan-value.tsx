import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS } from "@/components/section";
import { Explained } from "@/components/term";
import { clientLabel } from "@/lib/clients/registry";
import { getPlanValues } from "@/lib/features/tokens/queries/plan-value";
import type { Page } from "@/lib/server/page";
import { endOfMonth, monthOf } from "@/lib/util/days";
import { today } from "@/lib/util/zones";

/** On a phone it follows the first chart, which would otherwise leave the first screen. */
export function PlanValues({ page: { db, filter, settings, format } }: { page: Page }): ReactNode {
  const t = useTranslations("tokens.plan");
  const plans = getPlanValues(db, filter, settings, today(filter.zone));
  if (plans.length === 0) return null;
  return (
    <div className="card px-4 py-2.5 text-[13px] leading-relaxed text-soft max-sm:order-last sm:px-6">
      {plans.map(({ client, monthly, from, to, paid, usage }) => (
        <p key={client} data-plan={client}>
          {t.rich(from === monthOf(from) && to === endOfMonth(from) ? "month" : "days", {
            ...EMPHASIS,
            term: (words) => <Explained explanation={t("means")}>{words}</Explained>,
            client: clientLabel(client),
            monthly: format.cost(monthly),
            paid: format.cost(paid),
            dates: format.dates(from, to),
            worth: format.usage("cost", usage),
          })}
        </p>
      ))}
    </div>
  );
}
