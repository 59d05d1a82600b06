import { about, atLeast, type Format } from "@/lib/query/format";
import type { Series, SeriesChartProps } from "./series";

type At<Value> = (index: number) => Value;

export interface ChartSeries extends Omit<Series, "notes" | "hrefs"> {
  noteAt: At<string | null | undefined>;
  hrefAt: At<string | null | undefined>;
}

/** What is drawn. Its words and links are made on demand, since a reader sees few of a year's thousands. */
export interface Chart extends Omit<SeriesChartProps, "ticks" | "titles" | "hrefs" | "series"> {
  length: number;
  series: ChartSeries[];
  tickAt: At<string>;
  titleAt: At<string>;
  hrefAt: At<string | null | undefined>;
}

export function chartOf({ ticks, titles = ticks, hrefs, series, ...chart }: SeriesChartProps): Chart {
  return {
    ...chart,
    length: ticks.length,
    series: series.map((one) => ({
      ...one,
      noteAt: (index) => one.notes?.[index],
      hrefAt: (index) => one.hrefs?.[index],
    })),
    tickAt: (index) => ticks[index] ?? "",
    titleAt: (index) => titles[index] ?? "",
    hrefAt: (index) => hrefs?.[index],
  };
}

export interface PointText {
  value: string;
  note: string;
  href: string | null | undefined;
}

/** A point in words, for the tooltip and the table alike. Null in a gap. */
export function describePoint(chart: Chart, series: ChartSeries, index: number, format: Format): PointText | null {
  const value = series.values[index];
  if (value == null) return null;
  const measure = series.shape === "count" ? "count" : (series.rightAxis ?? chart.measure);
  const write = (amount: number | null | undefined): string => format.value(measure, amount);
  const { band } = series;
  const spread = band?.low[index] != null && `${band.label} ${write(band.low[index])} – ${write(band.high[index])}`;
  const figure = about(write(value), Boolean(chart.estimated) && measure !== "count");
  return {
    value: atLeast(figure, Boolean(series.isMinimum?.[index])),
    note: [series.noteAt(index), spread].filter(Boolean).join(" · "),
    href: series.hrefAt(index),
  };
}
