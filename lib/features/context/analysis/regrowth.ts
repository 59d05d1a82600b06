import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import { median } from "@/lib/util/collections";

/** A prefix that was cut, and has grown since. */
export interface Regrowth {
  before: number;
  low: number;
  /** The first run of the stretch in which it was lowest. */
  lowAt: number;
  now: number;
}

export const RUNS_PER_LEVEL = FEWEST_RUNS;
/** More stretches than this would let one odd afternoon pass for a cut. */
const MOST_STRETCHES = 16;
const NOTABLE = { tokens: 1000, share: 0.05 };

function isNotablyAbove(size: number, low: number): boolean {
  return size - low >= Math.max(NOTABLE.tokens, low * NOTABLE.share);
}

/** Compares the medians of consecutive stretches of `runs`, which are in order, the last one ending with the latest. */
export function regrowthOf(runs: readonly { at: number; prefix: number }[]): Regrowth | null {
  const length = Math.max(RUNS_PER_LEVEL, Math.ceil(runs.length / MOST_STRETCHES));
  const levels: { at: number; size: number }[] = [];
  for (let start = runs.length % length; start < runs.length; start += length) {
    const stretch = runs.slice(start, start + length);
    levels.push({ at: stretch[0]?.at ?? 0, size: median(stretch.map((run) => run.prefix)) ?? 0 });
  }
  // It is no news if it has been cut again since the last stretch began.
  const now = Math.min(levels.at(-1)?.size ?? 0, latestPrefix(runs));
  let found: Regrowth | null = null;
  let before = 0;
  for (const { at, size } of levels) {
    const isDip = isNotablyAbove(before, size) && isNotablyAbove(now, size);
    if (isDip && size < (found?.low ?? before)) found = { before, low: size, lowAt: at, now: latestPrefix(runs) };
    before = Math.max(before, size);
  }
  return found;
}

export function latestPrefix(runs: readonly { prefix: number }[]): number {
  return median(runs.slice(-RUNS_PER_LEVEL).map((run) => run.prefix)) ?? 0;
}
