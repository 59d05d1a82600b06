import type { ReactNode } from "react";
import type { Day } from "@/lib/util/days";
import { pack } from "./packed";
import type { Series, SeriesChartProps } from "./series";
import { TimeFigure } from "./time-figure";

export interface TimeSeries extends Series {
  /** Each point opens this address, with `from` and `to` set to its own day or week. */
  href?: string;
  /** For medians: the runs behind each point. Their number leads its note, and too few make it `thin`. */
  runs?: number[];
}

export interface TimeChartProps extends Omit<SeriesChartProps, "axisLabel" | "ticks" | "titles" | "marks" | "series"> {
  grain: "day" | "week";
  /** Every day, or every Monday, idle ones included. */
  days: Day[];
  series: TimeSeries[];
  /** As a series' `href`, for a click beside any point. */
  href?: string;
}

/** A series chart over days or weeks. It shows the page's markers without being asked. */
export function TimeChart(chart: TimeChartProps): ReactNode {
  return <TimeFigure packed={pack(chart)} />;
}
