import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TimeSeries } from "@/components/charts/series";
import { TimeChart } from "@/components/charts/time-chart";
import { EMPHASIS, Section } from "@/components/section";
import { type Column, DataTable } from "@/components/table/data-table";
import { UnrecordedNotice } from "@/components/unrecorded-notice";
import { fullestOpen, getQuotaPeaks, getQuotas, type QuotaWindow } from "@/lib/features/limits/queries/quotas";
import { UNKNOWN } from "@/lib/query/format";
import { daysOnAxis } from "@/lib/server/axes";
import { SERIES_COLORS } from "@/lib/server/colors";
import type { Page } from "@/lib/server/page";
import { groupBy } from "@/lib/util/collections";
import { useWindowLabel } from "./use-window-label";

export function Quotas({ page, now }: { page: Page; now: number }): ReactNode {
  const t = useTranslations("limits.quotas");
  const { db, filter, format } = page;
  const windows = getQuotas(db, filter);
  const labelOf = useWindowLabel(windows);
  const notice = <UnrecordedNotice page={page} topic="quotas" />;
  if (windows.length === 0) {
    return (
      <Section id="quotas" title={t("title")} answer={t("none")}>
        {notice}
      </Section>
    );
  }

  const used = ({ latest }: QuotaWindow): string => format.percent(latest.usedPercent / 100);
  const resets = ({ latest: { resetsAt } }: QuotaWindow): string =>
    resetsAt === null ? UNKNOWN : resetsAt <= now ? t("wasReset") : format.moment(resetsAt);
  const columns: Column<QuotaWindow>[] = [
    { key: "window", header: t("window"), wide: true, cell: labelOf },
    { key: "used", header: t("used"), numeric: true, cell: used },
    { key: "read", header: t("read"), nowrap: true, secondary: true, cell: ({ latest }) => format.moment(latest.at) },
    { key: "resets", header: t("resets"), nowrap: true, cell: resets },
  ];
  const fullest = fullestOpen(windows, now);
  const answer = fullest
    ? t.rich("answer", { ...EMPHASIS, window: labelOf(fullest), used: used(fullest) })
    : t("allReset");
  const days = daysOnAxis(page);
  const series = [...groupBy(getQuotaPeaks(db, filter), labelOf)].map(([label, peaks], index): TimeSeries => {
    const shares = new Map(peaks.map(({ day, usedPercent }) => [day, usedPercent / 100]));
    const color = SERIES_COLORS[index % SERIES_COLORS.length] ?? "grey";
    return { label, color, values: days.map((day) => shares.get(day) ?? null) };
  });
  return (
    <Section id="quotas" title={t("title")} answer={answer} csv={page.csvHref("quotas")} note={t("note")}>
      <DataTable label={t("title")} columns={columns} rows={windows} rowKey={labelOf} />
      <TimeChart label={t("chart")} grain="day" days={days} measure="percent" height={200} series={series} />
      {notice}
    </Section>
  );
}
