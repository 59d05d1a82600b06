import { deviation, mean } from "d3-array";
import { median, sumBy } from "@/lib/util/collections";
import { MIN_CLUSTERS } from "./compare";
import type { Clusters } from "./sample";
import { Z_INTERVAL, Z_POWER } from "./student";

/** The standard deviation over the mean. Null for fewer than two values. */
function coefficientOfVariation(values: readonly number[]): number | null {
  return values.length < 2 ? null : Number(deviation(values)) / Number(mean(values));
}

/** One coefficient for several sets, each weighing by its degrees of freedom. */
function pooledVariation(sets: readonly (readonly number[])[]): number | null {
  const varied = sets.filter(({ length }) => length > 1);
  if (varied.length === 0) return null;
  const squares = sumBy(varied, (set) => (set.length - 1) * (coefficientOfVariation(set) ?? 0) ** 2);
  return Math.sqrt(squares / sumBy(varied, (set) => set.length - 1));
}

/** A median varies more than a mean does. */
const MEDIAN_INEFFICIENCY = Math.PI / 2;

/** The runs a side that find a ratio of medians four times in five, if sizes are log-normal. */
export function runsNeeded(variation: number, ratio: number): number {
  const variance = MEDIAN_INEFFICIENCY * Math.log(1 + variation ** 2);
  const normal = (2 * variance * (Z_INTERVAL + Z_POWER) ** 2) / Math.log(ratio) ** 2;
  // The few runs more pay for Student's wider interval.
  return Math.ceil(normal) + MIN_CLUSTERS;
}

export interface Need {
  ratio: number;
  /** It is the ratio between these two sets, and not a round one. */
  isSeen: boolean;
  runs: number;
}

/** Coefficients of variation, and the runs that they call for. */
export interface Repeatability {
  before: number | null;
  after: number | null;
  pooled: number;
  needs: Need[];
}

const ROUND_RATIOS = [0.9, 0.8, 0.5];
/** Nobody repeats a task often enough to see less. */
const SMALLEST_SEEN = 0.02;

/** Null unless a set has two runs. */
export function repeatabilityOf(first: Clusters, second: Clusters): Repeatability | null {
  const [a, b] = [first.flat(), second.flat()];
  const pooled = pooledVariation([a, b]);
  if (pooled === null) return null;
  const need = (ratio: number, isSeen: boolean): Need => ({ ratio, isSeen, runs: runsNeeded(pooled, ratio) });
  const needs = ROUND_RATIOS.map((ratio) => need(ratio, false));
  const [before, after] = [median(a), median(b)];
  if (before && after && Math.abs(after / before - 1) >= SMALLEST_SEEN) needs.unshift(need(after / before, true));
  return { before: coefficientOfVariation(a), after: coefficientOfVariation(b), pooled, needs };
}
