import type { ReactNode } from "react";
import type { Color } from "@/lib/server/colors";
import type { SeriesChartProps } from "./series";
import { SeriesChart } from "./series-chart";

export interface Bin {
  label: string;
  value: number;
  note?: string;
  href?: string;
}

interface HistogramProps
  extends Pick<SeriesChartProps, "label" | "axisLabel" | "measure" | "estimated" | "marks" | "height"> {
  /** What the bars count. */
  valueLabel: string;
  bins: Bin[];
  color?: Color;
}

export function Histogram({ bins, valueLabel, color = "blue", ...chart }: HistogramProps): ReactNode {
  const values = bins.map(({ value }) => value);
  return (
    <SeriesChart
      {...chart}
      ticks={bins.map(({ label }) => label)}
      hrefs={bins.some(({ href }) => href) ? bins.map(({ href }) => href ?? null) : undefined}
      series={[{ label: valueLabel, color, shape: "bar", values, notes: bins.map(({ note }) => note ?? null) }]}
    />
  );
}
