import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TimeSeries } from "@/components/charts/series";
import { TimeChart } from "@/components/charts/time-chart";
import type { Review } from "@/lib/features/review/review";
import type { Page } from "@/lib/server/page";

export function DaysChart({ page, review: { days, unit, baselineWeeks } }: { page: Page; review: Review }): ReactNode {
  const t = useTranslations("review.figures");
  const series: TimeSeries[] = [
    { label: t("week"), color: "blue", shape: "bar", values: days.map(({ value }) => value) },
  ];
  if (baselineWeeks > 0) series.push({ label: t("usualDay"), color: "slate", values: days.map(({ usual }) => usual) });
  return (
    <div className="print:hidden">
      <TimeChart
        label={t("days")}
        grain="day"
        days={days.map(({ day }) => day)}
        series={series}
        measure={unit}
        href={page.hrefTo("/sessions")}
      />
    </div>
  );
}
