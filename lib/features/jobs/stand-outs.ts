import { amountIn, sumUsage, type Unit, type Usage } from "@/lib/facts/usage";
import { groupBy, maxBy, median, quartiles } from "@/lib/util/collections";
import type { JobRun } from "./queries";
import type { Stage } from "./stages";

/** A job drifts, and changes model: a run is held against its neighbours. */
const NEIGHBOURS = 14;
export const FEWEST_TO_JUDGE = 4;
/** Identical runs vary by up to a third. */
const FEWEST_TIMES = 1.5;

/** In `unit`, which is weighted tokens where a cost was asked for and a call has no price. */
export interface StandOut {
  session: string;
  at: number;
  unit: Unit;
  size: number;
  usual: number;
  /** The stage that added the most to its own usual size. */
  grew: { stage: Stage["name"]; size: number; usual: number };
}

/** The runs, given and returned latest first, that are far larger than the successful ones around them. */
export function standOutsAmong(runs: readonly JobRun[], stages: readonly Stage[], asked: Unit): StandOut[] {
  const good = runs.filter(({ outcome }) => outcome === "ok");
  const byStage = stages.map(({ name, work }) => ({ name, bySession: groupBy(work, ({ session }) => session) }));
  let newer = 0;
  return runs.flatMap((run) => {
    const first = Math.max(0, Math.min(newer - NEIGHBOURS / 2, good.length - NEIGHBOURS - 1));
    const others = good.slice(first, first + NEIGHBOURS + 1).filter((other) => other !== run);
    if (run.outcome === "ok") newer++;
    if (others.length < FEWEST_TO_JUDGE) return [];

    const isPriced = [run, ...others].every(({ unpricedCalls }) => unpricedCalls === 0);
    const unit = asked === "cost" && !isPriced ? "weighted" : asked;
    const sizeOf = (usage: Usage): number => amountIn(unit, usage);
    const { p25, median: usual, p75 } = quartiles(others.map(sizeOf));
    if (usual === 0 || sizeOf(run) < Math.max(FEWEST_TIMES * usual, p75 + 3 * (p75 - p25))) return [];

    const growths = byStage.flatMap(({ name, bySession }) => {
      if (!bySession.has(run.session)) return [];
      const sizeIn = ({ session }: JobRun): number => sizeOf(sumUsage(bySession.get(session) ?? []));
      return { stage: name, size: sizeIn(run), usual: median(others.map(sizeIn)) ?? 0 };
    });
    const grew = maxBy(growths, (stage) => stage.size - stage.usual);
    return grew ? { session: run.session, at: run.at, unit, size: sizeOf(run), usual, grew } : [];
  });
}
