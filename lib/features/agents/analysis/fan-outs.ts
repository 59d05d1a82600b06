import { isLaunch, type Run } from "@/lib/analysis/session-types";
import { groupBy } from "@/lib/util/collections";

/** Agents sent to the background one call after another still start within this of each other. */
const MAX_GAP_MS = 60_000;

/** The groups of two or more agents that one parent launched together. `runs` are in the order in which they started. */
export function findFanOuts(runs: readonly Run[]): Run[][] {
  const siblings = groupBy(runs.filter(isLaunch), (run) => `${run.launchedBy?.run.id} ${run.turn} ${run.phase}`);
  return [...siblings.values()].flatMap(splitIntoWaves).filter((wave) => wave.length > 1);
}

function splitIntoWaves(siblings: readonly Run[]): Run[][] {
  const waves: Run[][] = [];
  for (const run of siblings) {
    const wave = waves.at(-1);
    if (wave?.some((earlier) => wereLaunchedTogether(earlier, run))) wave.push(run);
    else waves.push([run]);
  }
  return waves;
}

function wereLaunchedTogether(earlier: Run, later: Run): boolean {
  if (earlier.launchedBy && earlier.launchedBy.step === later.launchedBy?.step) return true;
  return later.at - earlier.at <= MAX_GAP_MS && later.at <= (earlier.steps.at(-1)?.call.at ?? earlier.at);
}
