import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/components/use-format";
import { describePoint } from "./describe-point";
import type { SeriesChartProps } from "./series";
import { TooltipCard, type TooltipRow } from "./tooltip-card";

export function SeriesTooltip({ chart, index }: { chart: SeriesChartProps; index: number }): ReactNode {
  const t = useTranslations("kit.chart");
  const format = useFormat();
  const crowded = chart.series.length > 3;
  const rows = chart.series.flatMap((series): TooltipRow[] => {
    const point = describePoint(chart, series, index, format);
    if (!point || (crowded && series.values[index] === 0)) return [];
    return [{ label: series.label, color: series.color, value: point.value, note: point.note }];
  });
  const marks = (chart.marks ?? []).filter((mark) => mark.index === index);
  const opens = chart.hrefs?.[index] || chart.series.some((series) => series.hrefs?.[index]);
  return (
    <TooltipCard
      title={(chart.titles ?? chart.ticks)[index] ?? ""}
      rows={[...rows, ...marks.map(({ label, color = "slate" }) => ({ label, color }))]}
      hint={opens ? t("open") : undefined}
    />
  );
}
