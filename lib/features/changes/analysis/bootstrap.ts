import { bisectLeft, bisector, range, variance } from "d3-array";
import { Random } from "@/lib/util/random";
import { type Clusters, evenRanks } from "./sample";

const SEED = 1;
const RESAMPLES = 500;
/** A resample's median is sought among this many values, so that its cost does not grow with the sample. */
const STEPS = 512;

/** For each step, how many of a cluster's values are at or under it. */
function countsUpTo(steps: readonly number[], cluster: readonly number[]): Int32Array {
  const counts = new Int32Array(steps.length);
  for (const value of cluster) {
    const step = bisectLeft(steps, value, 0, steps.length - 1);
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
  const [indexes, last] = [range(steps.length), steps.length - 1];
  const logs = Array.from({ length: RESAMPLES }, () => {
    const drawn = counts.map(() => random.pick(counts));
    const upTo = (step: number): number => {
      let count = 0;
      for (const cluster of drawn) count += cluster[step] as number;
      return count;
    };
    const [half, { left, right }] = [upTo(last) / 2, bisector(upTo)];
    const [low, high] = [left(indexes, half, 0, last), right(indexes, half, 0, last)];
    return Math.log(((steps[low] as number) + (steps[high] as number)) / 2);
  });
  return variance(logs) as number;
}
