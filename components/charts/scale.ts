import { sumBy } from "@/lib/util/collections";
import type { Series } from "./series";

const STEPS = [1, 2, 2.5, 5, 10];
const MOST_INTERVALS = 5;

/** Every height that some series reach, stacks added up. */
export function heightsOf(series: Series[], length: number): number[] {
  const stacked = (shape: Series["shape"], keep: (value: number) => number): number[] => {
    const layers = series.filter((one) => one.shape === shape);
    return Array.from({ length }, (_, index) => sumBy(layers, ({ values }) => keep(values[index] ?? 0)));
  };
  const stacks = (["bar", "area"] as const).flatMap((shape) => [
    ...stacked(shape, (value) => Math.max(value, 0)),
    ...stacked(shape, (value) => Math.min(value, 0)),
  ]);
  const lines = series.filter(({ shape = "line" }) => shape === "line");
  const points = lines.flatMap((line) => [...line.values, ...((showsBand(line, series) && line.band?.high) || [])]);
  return [...stacks, ...points.filter((value) => value !== null)];
}

export function showsBand(line: Series, all: Series[]): boolean {
  return line.strong || !all.some(({ strong }) => strong);
}

/**
 * Round ticks that enclose zero and the heights. recharts always draws five, which can leave half of a plot empty.
 * A second axis passes the `intervals` of the first, so that both share the grid.
 */
export function ticksAround(heights: number[], { whole, intervals }: { whole: boolean; intervals?: number }): number[] {
  const low = heights.reduce((a, b) => Math.min(a, b), 0);
  const high = heights.reduce((a, b) => Math.max(a, b), 0) || Number(low === 0);
  const smallest = Math.max((high - low) / (intervals ?? MOST_INTERVALS), Number(whole));
  const power = 10 ** Math.floor(Math.log10(smallest));
  const fits = (step: number): boolean => step >= smallest && (!whole || Number.isInteger(step));
  const step = STEPS.map((factor) => factor * power).find(fits) ?? smallest;
  const first = Math.floor(low / step);
  const count = Math.max(intervals ?? 0, Math.ceil(high / step) - first);
  return Array.from({ length: count + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}
