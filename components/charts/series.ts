import type { Measure } from "@/lib/query/number-formats";
import type { Color } from "@/lib/server/colors";
import type { Day } from "@/lib/util/days";

/** One line, or one layer of a stack. Each list has an entry per position on the horizontal axis. */
export interface Series {
  label: string;
  color: Color;
  /** Bars stack on bars, and areas on areas. `count` is a low row of bars on a scale of its own. Default: line. */
  shape?: "line" | "bar" | "area" | "count";
  /** Null leaves a gap. */
  values: (number | null)[];
  /** Shaded around a line, such as its quartiles. */
  band?: { label: string; low: (number | null)[]; high: (number | null)[] };
  /** Points that rest on too little data: drawn hollow, and reached by a dashed line. */
  thin?: boolean[];
  /** Costs that leave out unpriced calls: written with ≥. */
  isMinimum?: boolean[];
  /** Shown beside each value in the tooltip and the table. */
  notes?: (string | null)[];
  /** What each point opens. */
  hrefs?: (string | null)[];
  /** Plots the series against a second axis, on the right, in this measure. */
  rightAxis?: Measure;
  /** Drawn heavier than the other lines, and while it shows, alone with its band. */
  strong?: boolean;
  /** Off until the reader turns it on in the legend. */
  hidden?: boolean;
}

/** A vertical line at a position. */
export interface Mark {
  index: number;
  label: string;
  color?: Color;
}

export interface SeriesChartProps {
  /** Names the chart for screen readers. */
  label: string;
  /** What the horizontal axis counts: the first column of the table view. */
  axisLabel: string;
  /** The positions, as the axis shows them. */
  ticks: string[];
  /** The positions in full, for the tooltip and the table. Default: `ticks`. */
  titles?: string[];
  series: Series[];
  measure: Measure;
  /** Puts ~ before each value. */
  estimated?: boolean;
  /** Positions that are incomplete: bars are paler, points hollow. */
  partial?: boolean[];
  marks?: Mark[];
  /** A horizontal line, such as a ceiling. */
  threshold?: { value: number; label: string };
  /** What each position opens, where a series has no link of its own. */
  hrefs?: (string | null)[];
  height?: number;
}

/** Six digits are more than a chart can show, and keep the page small. */
export function plotted(value: number | null | undefined): number | null {
  return value == null ? null : Number(value.toPrecision(6));
}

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
