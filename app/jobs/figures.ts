import { type Unit, wholeAmount } from "@/lib/facts/usage";
import type { JobRun } from "@/lib/features/jobs/queries";
import { median } from "@/lib/util/collections";

/** Of the runs that succeeded, since a failure is cheap and quick. */
export function typicalOf(runs: readonly JobRun[], unit: Unit): { size: number | null; durationMs: number | null } {
  const good = runs.filter(({ outcome }) => outcome === "ok");
  return {
    size: median(good.flatMap((run) => wholeAmount(unit, run) ?? [])),
    durationMs: median(good.map(({ durationMs }) => durationMs)),
  };
}

export function countFailed(runs: readonly JobRun[]): number {
  return runs.filter(({ outcome }) => outcome === "failed").length;
}
