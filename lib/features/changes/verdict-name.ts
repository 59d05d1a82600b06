import type { Comparison, Verdict } from "./analysis/compare";

export type VerdictName = Verdict | "same" | "sameSoFar" | "noData" | "none";

/** The key of its words, under `changes.verdicts`. */
export function verdictName({ before, after, verdict, isSame, growthNeeded }: Comparison): VerdictName {
  if (!before && !after) return "noData";
  if (isSame) return growthNeeded === 1 ? "same" : "sameSoFar";
  return before?.clusters === 1 && after?.clusters === 1 ? "none" : verdict;
}
