import type { Run } from "../session-types";
import { tokenCharge } from "./charges";
import { type Charge, sumCharges } from "./kinds";

/** The step after the last one of a step's context: the next compaction, or the end of the run. */
export function contextEnd({ steps }: Run, step: number): number {
  let end = Math.min(step + 1, steps.length);
  while (steps[end]?.afterCompaction === false) end++;
  return end;
}

/** What one token that enters at `step` is charged by the calls before `end`. */
export function chargeUntil(run: Run, step: number, end: number): Charge {
  const steps = run.ledger.steps.slice(step, end);
  return sumCharges(steps.map((sent, index) => tokenCharge(sent, index === 0 ? "entering" : "carried")));
}
