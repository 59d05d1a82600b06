import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/link";
import { EMPHASIS, Section } from "@/components/section";
import { getFiveHours } from "@/lib/features/limits/queries/five-hours";
import { getLimitHits } from "@/lib/features/limits/queries/hits";
import { fullestOpen, getQuotas } from "@/lib/features/limits/queries/quotas";
import { cutsInto } from "@/lib/query/filter";
import type { Page } from "@/lib/server/page";
import { useSpent } from "./use-spent";
import { useWindowLabel } from "./use-window-label";

/** The Limits page in three sentences, for the Tokens tab. */
export function LimitsSummary({ page }: { page: Page }): ReactNode {
  const t = useTranslations("limits");
  const { db, filter, unit, format } = page;
  const now = Date.now();
  const spent = useSpent(unit);
  const hits = getLimitHits(db, filter);
  const { total } = getFiveHours(page, now, unit);
  const windows = getQuotas(db, filter);
  const labelOf = useWindowLabel(windows);
  const fullest = fullestOpen(windows, now);
  const answer = (
    <>
      {hits[0]
        ? t.rich("hits.answer", { ...EMPHASIS, count: hits.length, latest: format.moment(hits[0].at) })
        : t("hits.none")}{" "}
      {total.calls > 0 ? t.rich("summary.recent", { ...EMPHASIS, spent: spent(total) }) : t("recent.idle")}{" "}
      {fullest &&
        t.rich("quotas.answer", {
          ...EMPHASIS,
          window: labelOf(fullest),
          used: format.percent(fullest.latest.usedPercent / 100),
        })}{" "}
      <Link href={page.hrefTo("/limits")} className="link whitespace-nowrap">
        {t("summary.open")}
      </Link>
    </>
  );
  const isNarrowed = cutsInto("account", filter);
  return <Section id="limits" title={t("summary.title")} answer={answer} note={isNarrowed && t("wholeAccount")} />;
}
