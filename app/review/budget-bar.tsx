import type { ReactNode } from "react";
import type { Budget } from "@/lib/features/review/budget";

/** What is used, with a tick at the share of the week that has gone. The sentence beside it says the same. */
export function BudgetBar({ budget: { spent, amount, projected, elapsed } }: { budget: Budget }): ReactNode {
  const tone = spent > amount ? "bg-bad" : (projected ?? 0) > amount ? "bg-orange" : "bg-blue";
  return (
    <div aria-hidden className="relative h-2 rounded-full bg-wash">
      <div className={`h-full rounded-full ${tone}`} style={{ width: `${Math.min(100, (100 * spent) / amount)}%` }} />
      {elapsed < 1 && (
        <div className="absolute -inset-y-1 w-0.5 rounded bg-ink" style={{ left: `${(100 * elapsed).toFixed(1)}%` }} />
      )}
    </div>
  );
}
