import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { linkTo } from "@/components/link";
import { Notice } from "@/components/notice";
import { EMPHASIS } from "@/components/section";
import { amountIn, rawOf, type Usage } from "@/lib/facts/usage";
import type { Page } from "@/lib/server/page";

/** Under a total: how much more the client's own meter counted. */
export function UnwrittenNotice({ page, usage }: { page: Page; usage: Usage }): ReactNode {
  const t = useTranslations("unrecorded");
  if (rawOf(usage) === 0) return null;
  const unit = page.unit === "cost" || amountIn(page.unit, usage) === 0 ? "raw" : page.unit;
  return (
    <Notice>
      {t.rich("unwritten", {
        ...EMPHASIS,
        unit,
        amount: page.format.tokens(amountIn(unit, usage)),
        cost: usage.unpricedCalls > 0 ? "unknown" : page.format.cost(usage.cost),
        link: linkTo("/sources#telemetry"),
      })}
    </Notice>
  );
}
