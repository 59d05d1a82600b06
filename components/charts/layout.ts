import { max } from "d3-array";
import type { Format } from "@/lib/query/format";
import type { Measure } from "@/lib/query/number-formats";
import type { Chart, ChartSeries } from "./chart";
import { shownRound, ticksAround } from "./scale";

const WHOLE_MEASURES = new Set<Measure>(["count", "tokens", "billable", "raw", "weighted", "bytes"]);

/** The share of the plot's height that counts may take. */
const COUNT_HEIGHT = 0.1;

/** Beyond this many points, dots would hide the line. */
const MOST_DOTS = 60;

/** Where a shape starts and ends at one position. Both are the same for a line. */
export type Span = readonly [from: number, to: number];

/** A series in place. Heights are shares of the plot's, from its top. */
export interface Layer {
  series: ChartSeries;
  spans: (Span | null)[];
  band: (Span | null)[];
}

export interface Axis {
  measure: Measure;
  ticks: number[];
  yOf(value: number): number;
}

export interface Layout {
  layers: Layer[];
  left: Axis;
  right: Axis | null;
  /** The number of positions. Each has an equal part of the width, and stands in its middle. */
  length: number;
  xOf(index: number): number;
}

export function isLine({ shape = "line" }: ChartSeries): boolean {
  return shape === "line";
}

/** While a strong line shows, the others step back, and lose their band. */
export function isBackdrop(line: ChartSeries, chart: Chart): boolean {
  return !line.strong && chart.series.some(({ strong }) => strong);
}

export function hasDot({ values }: ChartSeries, index: number): boolean {
  const isAlone = values[index - 1] == null && values[index + 1] == null;
  return values[index] != null && (values.length <= MOST_DOTS || isAlone);
}

/** Layers in the series' own units. Bars pile on bars and areas on areas, away from zero on either side. */
function stack(chart: Chart, all: ChartSeries[]): Layer[] {
  const piles = new Map<string, number>();
  return all.map((series) => {
    const spans = series.values.map((value, index): Span | null => {
      if (value === null) return null;
      if (isLine(series)) return [value, value];
      const pile = `${series.shape} ${index} ${value < 0}`;
      const from = piles.get(pile) ?? 0;
      piles.set(pile, from + value);
      return [from, from + value];
    });
    const { low, high } = (!isBackdrop(series, chart) && series.band) || { low: [], high: [] };
    const band = low.map((from, index): Span | null => (from === null ? null : [from, high[index] ?? from]));
    return { series, spans, band };
  });
}

function heightsOf(layers: Layer[]): number[] {
  return layers.flatMap(({ spans, band }) => [...spans, ...band].map((span) => span?.[1] ?? 0));
}

function axisAround(measure: Measure, heights: number[], format: Format, intervals?: number): Axis {
  const ticks = shownRound(measure, format, heights, (shown) =>
    ticksAround(shown, { whole: WHOLE_MEASURES.has(measure), intervals }),
  );
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  return { measure, ticks, yOf: (value) => (high - value) / (high - low) };
}

function place(layers: Layer[], yOf: Axis["yOf"]): Layer[] {
  const placed = (span: Span | null): Span | null => span && [yOf(span[0]), yOf(span[1])];
  return layers.map(({ series, spans, band }) => ({ series, spans: spans.map(placed), band: band.map(placed) }));
}

/** Lines are drawn over the other shapes, and a strong one over all. */
function depthOf({ series }: Layer): number {
  return isLine(series) ? 1 + Number(Boolean(series.strong)) : 0;
}

export function layOut(chart: Chart, format: Format): Layout {
  const layersWhere = (keep: (series: ChartSeries) => unknown): Layer[] => stack(chart, chart.series.filter(keep));
  const counts = layersWhere(({ shape }) => shape === "count");
  const onLeft = layersWhere(({ shape, rightAxis }) => shape !== "count" && !rightAxis);
  const onRight = layersWhere(({ shape, rightAxis }) => shape !== "count" && rightAxis);

  const left = axisAround(chart.measure, [...heightsOf(onLeft), chart.threshold?.value ?? 0], format);
  const rightMeasure = onRight[0]?.series.rightAxis;
  const right = rightMeasure ? axisAround(rightMeasure, heightsOf(onRight), format, left.ticks.length - 1) : null;
  const largestCount = max(heightsOf(counts)) || 1;
  const layers = [
    ...place(counts, (count) => 1 - (COUNT_HEIGHT * count) / largestCount),
    ...place(onLeft, left.yOf),
    ...(right ? place(onRight, right.yOf) : []),
  ].sort((a, b) => depthOf(a) - depthOf(b));

  const { length } = chart;
  return { layers, left, right, length, xOf: (index) => (index + 0.5) / length };
}
