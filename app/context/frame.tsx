import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Notice } from "@/components/notice";
import { NoData } from "@/components/page/no-data";
import { PageHeader } from "@/components/page/page-header";
import { definePage, type Route } from "@/components/page/render-page";
import { CHARGE_UNITS, type ChargeUnit } from "@/lib/analysis/ledger/kinds";
import { knownAmount } from "@/lib/facts/usage";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { sumSpend } from "@/lib/query/spend";
import { PATHS, type Tab } from "./tab";

interface FrameOptions {
  topic: keyof typeof PATHS;
  /** Those that make sense for the topic. */
  units?: readonly ChargeUnit[];
}

/** What the Context tab's pages share. `render` parses its own parameters, and is not called without calls to show. */
export function defineTopic(
  { topic, units = CHARGE_UNITS }: FrameOptions,
  render: (tab: Tab) => ReactNode | Promise<ReactNode>,
): Route {
  return definePage({ path: PATHS[topic], unit: units[0], units }, async (page) => {
    const t = await getTranslations("context");
    const views = await getTranslations("kit.views");
    const isGeneral = topic === "overview" || topic === "occurrences";
    const [title, lead] = isGeneral ? [t("title"), t("lead")] : [views(topic), t(`leads.${topic}`)];
    const spend = sumSpend(getDaySpend(page.db, page.filter));
    const hasNoPrice = knownAmount(page.unit, spend) === null;
    const unit = hasNoPrice ? "weighted" : (page.unit as ChargeUnit);
    return (
      <>
        <PageHeader
          title={title}
          lead={lead}
          page={page}
          needs={topic === "size" || topic === "cache" ? undefined : "files"}
        />
        {hasNoPrice && <Notice>{t("noPrice")}</Notice>}
        {spend.calls === 0 ? <NoData page={page} /> : await render({ page, unit, metered: spend })}
      </>
    );
  });
}
