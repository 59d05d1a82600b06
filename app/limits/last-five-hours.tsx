import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EMPHASIS, Section } from "@/components/section";
import { wholeAmount } from "@/lib/facts/usage";
import { getFiveHours, paceOf } from "@/lib/features/limits/queries/five-hours";
import type { Page } from "@/lib/server/page";
import { FiveHoursDetail } from "./five-hours-detail";

export function LastFiveHours({ page, now }: { page: Page; now: number }): ReactNode {
  const t = useTranslations("limits.recent");
  const { unit, format } = page;
  const hours = getFiveHours(page, now, unit);
  if (hours.sessions.length === 0) return <Section id="recent" title={t("title")} answer={t("idle")} />;

  const pace = (length: number): string => format.value(unit, paceOf(hours.quarters, now, length, unit));
  const answer = (
    <>
      {t.rich("answer", {
        ...EMPHASIS,
        spent: format.spent(unit, hours.total),
        count: hours.sessions.length,
        since: format.time(hours.from),
      })}{" "}
      {wholeAmount(unit, hours.total) !== null && t.rich("pace", { ...EMPHASIS, average: pace(5), latest: pace(1) })}
    </>
  );
  return (
    <Section id="recent" title={t("title")} answer={answer} basis="measured" csv={page.csvHref("last-five-hours")}>
      <FiveHoursDetail page={page} label={t("title")} hours={hours} />
    </Section>
  );
}
