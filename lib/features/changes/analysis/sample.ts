import { sumBy } from "@/lib/util/collections";

/** Values above zero, in clusters whose members resemble each other: the runs of one day, or those of one session. */
export type Clusters = readonly (readonly number[])[];

export interface Summary {
  count: number;
  clusters: number;
  p25: number;
  median: number;
  p75: number;
  /** Enough of the values, at even ranks, to draw their distribution. */
  outline: number[];
}

export function sortedValues(clusters: Clusters): Float64Array {
  const values = new Float64Array(sumBy(clusters, (cluster) => cluster.length));
  let filled = 0;
  for (const cluster of clusters) {
    values.set(cluster, filled);
    filled += cluster.length;
  }
  return values.sort();
}

/** At most `count` of the values, at even ranks from the smallest to the largest. */
export function evenRanks(sorted: Float64Array, count: number): number[] {
  if (sorted.length <= count) return Array.from(sorted);
  return Array.from(
    { length: count },
    (_, rank) => sorted[Math.round((rank * (sorted.length - 1)) / (count - 1))] ?? 0,
  );
}

/** Kish's effective number: ten days of which one holds nearly all the runs count as little more than one. */
export function effectiveClusters(clusters: Clusters): number {
  return sumBy(clusters, ({ length }) => length) ** 2 / sumBy(clusters, ({ length }) => length ** 2);
}
