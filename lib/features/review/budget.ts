import type { Db } from "@/db/connection";
import { amountIn, type Unit } from "@/lib/facts/usage";
import { getTotals } from "@/lib/features/tokens";
import { everything } from "@/lib/query/filter";
import { limitOf } from "@/lib/settings/money";
import type { Settings } from "@/lib/settings/schema";
import { addDays, type Day } from "@/lib/util/days";
import { startOfDay } from "@/lib/util/zones";

export interface Budget {
  unit: Unit;
  amount: number;
  spent: number;
  /** Calls that a budget in dollars cannot count. */
  unpricedCalls: number;
  /** The share of the week that has gone. */
  elapsed: number;
  /** Where the week ends at its pace so far. Null on its first day, which says too little. */
  projected: number | null;
}

/** A week against the weekly budget, if one is set. It counts everything, whatever the filter. */
export function getBudget(
  db: Db,
  { weeklyBudget, currency }: Settings,
  week: Day,
  zone: string,
  now = Date.now(),
): Budget | null {
  if (!weeklyBudget) return null;
  const total = getTotals(db, { ...everything(zone), from: week, to: addDays(week, 6) });
  const [start, end] = [startOfDay(week, zone), startOfDay(addDays(week, 7), zone)];
  const elapsed = Math.max(0, Math.min(1, (now - start) / (end - start)));
  const [unit, amount] = [weeklyBudget.unit, limitOf(weeklyBudget, currency)];
  const spent = amountIn(unit, total);
  const unpricedCalls = unit === "cost" ? total.unpricedCalls : 0;
  return { unit, amount, spent, unpricedCalls, elapsed, projected: elapsed < 1 / 7 ? null : spent / elapsed };
}
