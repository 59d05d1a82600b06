import type { ReactNode } from "react";
import { PaceBar } from "@/components/pace-bar";
import type { Budget } from "@/lib/features/review/budget";

export function BudgetBar({ budget: { spent, amount, projected, elapsed } }: { budget: Budget }): ReactNode {
  return (
    <PaceBar used={spent / amount} elapsed={elapsed} isOver={spent > amount} isAtRisk={(projected ?? 0) > amount} />
  );
}
