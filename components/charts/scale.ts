import type { Format } from "@/lib/query/format";
import type { Measure } from "@/lib/query/number-formats";

const STEPS = [1, 2, 2.5, 5, 10];
const MOST_INTERVALS = 5;

/** Round ticks that enclose zero and the heights. A second axis passes the `intervals` of the first, to share its grid. */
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

/** The ticks of 1, 3, 10, 30... that enclose some positive values. */
export function logTicks(values: number[]): number[] {
  const step = (index: number): number => 10 ** Math.floor(index / 2) * (index % 2 ? 3 : 1);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  let index = 2 * Math.floor(Math.log10(low));
  if (step(index + 1) <= low) index += 1;
  const ticks = [step(index)];
  while (step(index) <= high) ticks.push(step(++index));
  return ticks;
}

/** Costs are in dollars, but their ticks must be round in the reader's currency. */
export function shownRound(
  measure: Measure,
  format: Format,
  values: number[],
  ticksOf: (shown: number[]) => number[],
): number[] {
  const rate = measure === "cost" ? format.perDollar : 1;
  return ticksOf(values.map((value) => value * rate)).map((tick) => tick / rate);
}

/** Plots are laid out in shares of their box, so that a server can draw them without knowing its size. */
export function percent(share: number): string {
  return `${Number((100 * share).toFixed(2))}%`;
}
