import { bisectLeft, variance } from "d3-array";
import { Random } from "@/lib/util/random";
import { type Clusters, evenRanks } from "./sample";

const SEED = 1;
const RESAMPLES = 500;
/** A resample's median is sought among this many values, so that its cost does not grow with the sample. */
const STEPS = 512;

/** Some values of one cluster, which all round up to one step. */
interface Portion {
  cluster: number;
  count: number;
}

function portionsByStep(clusters: Clusters, steps: readonly number[]): Portion[][] {
  const portions = steps.map((): Portion[] => []);
  clusters.forEach((values, cluster) => {
    for (const value of values) {
      const ofStep = portions[bisectLeft(steps, value, 0, steps.length - 1)] as Portion[];
      const latest = ofStep.at(-1);
      if (latest?.cluster === cluster) latest.count++;
      else ofStep.push({ cluster, count: 1 });
    }
  });
  return portions;
}

/**
 * How much the logarithm of the median varies when whole clusters are drawn again, with replacement.
 * A resample's median is near the sample's, so the search for it walks from the middle step.
 */
export function varianceOfLogMedian(clusters: Clusters, sorted: Float64Array): number {
  const random = new Random(SEED);
  const steps = evenRanks(sorted, STEPS);
  const portions = portionsByStep(clusters, steps);
  const middle = steps.length >> 1;
  const tallies = clusters.map(({ length }) => ({ size: length, underMiddle: 0, draws: 0 }));
  type Tally = (typeof tallies)[number];
  for (const { cluster, count } of portions.slice(0, middle).flat()) (tallies[cluster] as Tally).underMiddle += count;

  function drawnAt(step: number): number {
    let drawn = 0;
    for (const { cluster, count } of portions[step] as Portion[]) drawn += count * (tallies[cluster] as Tally).draws;
    return drawn;
  }

  function resampledMedian(): number {
    for (const tally of tallies) tally.draws = 0;
    for (let draw = 0; draw < tallies.length; draw++) random.pick(tallies).draws++;
    let [half, passed, step] = [0, 0, middle];
    for (const { size, underMiddle, draws } of tallies) {
      half += (draws * size) / 2;
      passed += draws * underMiddle;
    }
    while (passed >= half) passed -= drawnAt(--step);
    while (passed < half) passed += drawnAt(step++);
    const low = steps[step - 1] as number;
    while (passed === half) passed += drawnAt(step++);
    return (low + (steps[step - 1] as number)) / 2;
  }

  return variance(Array.from({ length: RESAMPLES }, () => Math.log(resampledMedian()))) as number;
}
