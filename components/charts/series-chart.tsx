import type { ReactNode } from "react";
import { pack } from "./packed";
import type { SeriesChartProps } from "./series";
import { PackedFigure } from "./series-figure";

/** Lines, bars and areas over any row of positions: the bins of a histogram, the calls of a run. */
export function SeriesChart(chart: SeriesChartProps): ReactNode {
  return <PackedFigure packed={pack(chart)} />;
}
