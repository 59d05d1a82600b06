"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { ChartFrame } from "./chart-frame";
import type { Series, SeriesChartProps } from "./series";
import { SeriesTable } from "./series-table";

// recharts draws nothing on a server, and would only slow it.
const SeriesPlot = dynamic(() => import("./series-plot").then((module) => module.SeriesPlot), { ssr: false });

/** Lines, bars and areas over any row of positions: the bins of a histogram, the calls of a run. */
export function SeriesChart(chart: SeriesChartProps): ReactNode {
  const [switchedOff, setSwitchedOff] = useState<ReadonlyMap<string, boolean>>(new Map());
  const isOff = ({ label, hidden = false }: Series): boolean => switchedOff.get(label) ?? hidden;
  const legend = chart.series.map((series) => ({
    label: series.label,
    color: series.color,
    off: isOff(series),
    toggle:
      chart.series.length > 1
        ? () => setSwitchedOff(new Map(switchedOff).set(series.label, !isOff(series)))
        : undefined,
  }));
  return (
    <ChartFrame
      label={chart.label}
      legend={legend}
      marked={Boolean(chart.marks?.length)}
      height={chart.height ?? 260}
      table={() => <SeriesTable {...chart} />}
    >
      <SeriesPlot {...chart} series={chart.series.filter((series) => !isOff(series))} />
    </ChartFrame>
  );
}
