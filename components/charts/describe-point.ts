import { about, type Format } from "@/lib/query/format";
import type { Series, SeriesChartProps } from "./series";

export interface PointText {
  value: string;
  note: string;
  href: string | null;
}

/** A point in words, for the tooltip and the table alike. Null in a gap. */
export function describePoint(
  chart: SeriesChartProps,
  series: Series,
  index: number,
  format: Format,
): PointText | null {
  const value = series.values[index];
  if (value == null) return null;
  const measure = series.shape === "count" ? "count" : (series.rightAxis ?? chart.measure);
  const write = (amount: number | null | undefined): string => format.value(measure, amount);
  const { band } = series;
  const spread = band?.low[index] != null && `${band.label} ${write(band.low[index])} – ${write(band.high[index])}`;
  return {
    value: about(write(value), Boolean(chart.estimated) && measure !== "count"),
    note: [series.notes?.[index], spread].filter(Boolean).join(" · "),
    href: series.hrefs?.[index] ?? null,
  };
}
