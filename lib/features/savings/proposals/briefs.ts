import type { Locale } from "@/i18n/locales";
import { suggestBudgets } from "@/lib/analysis/briefs/suggest-budgets";
import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import { maxBy } from "@/lib/util/collections";
import type { Advice, Situation } from "../proposal";
import { getSizesByBrief } from "../queries/sizes-by-brief";

/**
 * A bounded brief changes what the agent does, which no replay can show. So this compares the user's own launches of
 * one type, with bounds and without, and picks the type where the gap is worth most.
 */
export function estimateBriefs({ db, filter, unit }: Situation): (Advice & { saving: number }) | undefined {
  const sizes = getSizesByBrief(db, filter, unit).filter(({ runs }) => runs >= FEWEST_RUNS);
  const estimates = sizes.flatMap((loose) => {
    const bounded = sizes.find((other) => other.agent === loose.agent && other.bounded);
    if (loose.bounded || !bounded || bounded.median >= loose.median) return [];
    const gap = 1 - bounded.median / loose.median;
    const budgets = (language: Locale): string => suggestBudgets(bounded.medianDurationMs, language).join("\n");
    return {
      kind: "briefs" as const,
      values: { agent: loose.agent, unbounded: loose.runs, bounded: bounded.runs, gap },
      snippet: { en: budgets("en"), fr: budgets("fr") },
      evidencePath: "/agents/briefs",
      saving: gap * loose.total,
    };
  });
  return maxBy(estimates, ({ saving }) => saving);
}
