"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { ChartFrame } from "./chart-frame";
import { type Packed, useUnpacked } from "./packed";
import type { Mark, Series, SeriesChartProps } from "./series";
import { SeriesTable } from "./series-table";

// recharts draws nothing on a server, and would only slow it.
const SeriesPlot = dynamic(() => import("./series-plot").then((module) => module.SeriesPlot), { ssr: false });

interface SeriesFigureProps extends Pick<SeriesChartProps, "label" | "series" | "threshold" | "height"> {
  /** As the legend names them. */
  marks?: Omit<Mark, "index">[];
  /** Called in the browser only, so the server does not write labels and links that it never shows. */
  chartOf: () => SeriesChartProps;
}

export function SeriesFigure({ label, series, threshold, height = 260, marks, chartOf }: SeriesFigureProps): ReactNode {
  const [switchedOff, setSwitchedOff] = useState<ReadonlyMap<string, boolean>>(new Map());
  const isOff = (one: Series): boolean => switchedOff.get(one.label) ?? one.hidden ?? false;
  const toggle = (one: Series) => () => setSwitchedOff(new Map(switchedOff).set(one.label, !isOff(one)));
  const legend = series.map((one) => ({
    label: one.label,
    color: one.color,
    off: isOff(one),
    toggle: series.length > 1 ? toggle(one) : undefined,
  }));

  function shownChart(): SeriesChartProps {
    const chart = chartOf();
    return { ...chart, series: chart.series.filter((one) => !isOff(one)) };
  }

  return (
    <ChartFrame
      {...{ label, legend, marks, height }}
      threshold={threshold?.label}
      table={() => <SeriesTable {...chartOf()} />}
    >
      <SeriesPlot chartOf={shownChart} />
    </ChartFrame>
  );
}

export function PackedFigure({ packed }: { packed: Packed<SeriesChartProps> }): ReactNode {
  const chart = useUnpacked(packed);
  return <SeriesFigure {...chart} chartOf={() => chart} />;
}
