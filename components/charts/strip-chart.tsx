"use client";

import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/components/use-format";
import type { Measure } from "@/lib/query/format";
import type { Color } from "@/lib/server/colors";
import { ChartFrame } from "./chart-frame";
import { SeriesTable } from "./series-table";

const StripPlot = dynamic(() => import("./strip-plot").then((module) => module.StripPlot), { ssr: false });

export interface Strip {
  label: string;
  color: Color;
  /** A dot each. Send a sample of a few hundred at most: the summary speaks for the whole. */
  values: number[];
  /** For each dot, its name and what it opens. */
  names?: string[];
  hrefs?: (string | null)[];
  count: number;
  p25: number;
  median: number;
  p75: number;
  href?: string;
}

export interface StripChartProps {
  label: string;
  /** What a strip is, such as "Agent": the first column of the table view. */
  axisLabel: string;
  strips: Strip[];
  measure: Measure;
}

const [STRIP_HEIGHT, AXIS_HEIGHT] = [48, 40];

/** Distributions side by side: a dot for each value, a box for the middle half and a bar at the median. */
export function StripChart(chart: StripChartProps): ReactNode {
  const t = useTranslations("kit.chart");
  const format = useFormat();
  const { label, axisLabel, strips, measure } = chart;
  const table = (): ReactNode => (
    <SeriesTable
      {...{ label, axisLabel, measure }}
      ticks={strips.map((strip) => `${strip.label} (${format.count(strip.count)})`)}
      hrefs={strips.map(({ href }) => href ?? null)}
      series={(["p25", "median", "p75"] as const).map((key) => ({
        label: t(key),
        color: "ink",
        values: strips.map((strip) => strip[key]),
      }))}
    />
  );
  const legend = [
    { label: t("median"), color: "ink" },
    { label: t("middleHalf"), color: "grey" },
  ] as const;
  return (
    <ChartFrame label={label} legend={[...legend]} height={strips.length * STRIP_HEIGHT + AXIS_HEIGHT} table={table}>
      <StripPlot {...chart} />
    </ChartFrame>
  );
}
