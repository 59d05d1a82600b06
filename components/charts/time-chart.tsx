import type { ReactNode } from "react";
import { pack } from "./packed";
import type { TimeChartProps } from "./series";
import { TimeFigure } from "./time-figure";

/** A series chart over days or weeks. It shows the page's markers without being asked. */
export function TimeChart(chart: TimeChartProps): ReactNode {
  return <TimeFigure packed={pack(chart)} />;
}
