import type { Comparison, Verdict } from "@/lib/analysis/comparison/compare";

/** The key of its words, under `changes.verdicts`. */
export function verdictName({ before, after, verdict }: Comparison): Verdict | "noData" | "none" {
  if (!before && !after) return "noData";
  return before?.clusters === 1 && after?.clusters === 1 ? "none" : verdict;
}
