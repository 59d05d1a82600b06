import type { Comparison } from "@/lib/features/changes/analysis/compare";
import type { Periods } from "@/lib/features/changes/analysis/periods";
import { moreDaysNeeded } from "@/lib/features/changes/study-changes";

/** Beyond this, a number of days would only be false precision. */
const LONGEST_WAIT = 120;

/** How to word the wait for a verdict. Null where nothing can be said. */
export function waitFor(
  comparison: Comparison,
  periods: Periods | null,
): { kind: "small" | "days" | "months"; days: number } | null {
  const days = moreDaysNeeded(comparison, periods);
  if (days === null) return null;
  return { kind: days === 0 ? "small" : days > LONGEST_WAIT ? "months" : "days", days };
}
