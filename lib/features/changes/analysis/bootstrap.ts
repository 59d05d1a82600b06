import { sumBy } from "@/lib/util/collections";
import { Random } from "@/lib/util/random";
import { type Clusters, evenRanks } from "./sample";

const SEED = 1;
const RESAMPLES = 500;
/** A resample's median is sought among this many values, so that its cost does not grow with the sample. */
const STEPS = 512;

/** The first index at which a test that, once passed, stays passed, passes. The last one if none does. */
function firstPassing(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = length - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** For each step, how many of a cluster's values are at or under it. */
function countsUpTo(steps: readonly number[], cluster: readonly number[]): Int32Array {
  const counts = new Int32Array(steps.length);
  for (const value of cluster) {
    const step = firstPassing(steps.length, (index) => (steps[index] as number) >= value);
    counts[step] = (counts[step] as number) + 1;
  }
  for (let step = 1; step < counts.length; step++)
    counts[step] = (counts[step] as number) + (counts[step - 1] as number);
  return counts;
}

/** How much the logarithm of the median varies when whole clusters are drawn again, with replacement. */
export function varianceOfLogMedian(clusters: Clusters, sorted: Float64Array): number {
  const random = new Random(SEED);
  const steps = evenRanks(sorted, STEPS);
  const counts = clusters.map((cluster) => countsUpTo(steps, cluster));
  const logs = Array.from({ length: RESAMPLES }, () => {
    const drawn = counts.map(() => random.pick(counts));
    const upTo = (step: number): number => {
      let count = 0;
      for (const cluster of drawn) count += cluster[step] as number;
      return count;
    };
    const half = upTo(steps.length - 1) / 2;
    const low = firstPassing(steps.length, (step) => upTo(step) >= half);
    const high = upTo(low) > half ? low : firstPassing(steps.length, (step) => upTo(step) > half);
    return Math.log(((steps[low] as number) + (steps[high] as number)) / 2);
  });
  const mean = sumBy(logs, (log) => log) / RESAMPLES;
  return sumBy(logs, (log) => (log - mean) ** 2) / (RESAMPLES - 1);
}
