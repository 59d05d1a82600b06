import type { Db } from "@/db/connection";
import { amountIn, sumUsage, type Usage } from "@/lib/facts/usage";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { everything } from "@/lib/query/filter";
import { limitOf } from "@/lib/settings/money";
import type { Budget, BudgetPeriod, Currency } from "@/lib/settings/schema";
import { groupBy } from "@/lib/util/collections";
import { addDays, type Day, type DayRange, periodAround } from "@/lib/util/days";
import { dayAt, startOfDay } from "@/lib/util/zones";

/** Without a source, it counts them all. */
export type PeriodBudget = Budget & { period: BudgetPeriod; source?: string };

export interface BudgetUse extends DayRange {
  endsAt: number;
  /** In tokens, or in US dollars. */
  limit: number;
  usage: Usage;
  /** Of the budget, and of its period: 1 is all of it. */
  share: number;
  elapsed: number;
}

/** One pass serves the budgets of a whole team. */
const getUsageBySource = cachedUntilChanged((db: Db, from: Day, to: Day, zone: string) => {
  const bySource = groupBy(getDaySpend(db, { ...everything(zone), from, to }), ({ source }) => source);
  return Array.from(bySource, ([source, rows]) => ({ source, usage: sumUsage(rows) }));
});

/** Where a budget stands in the period under way. */
export function getBudgetUse(
  db: Db,
  budget: PeriodBudget,
  display: Currency | null,
  zone: string,
  now: number,
): BudgetUse {
  const { from, to } = periodAround(dayAt(now, zone), budget.period);
  const counted = getUsageBySource(db, from, to, zone).filter(({ source }) => source === (budget.source ?? source));
  const usage = sumUsage(counted.map((row) => row.usage));
  const [start, endsAt] = [startOfDay(from, zone), startOfDay(addDays(to, 1), zone)];
  const limit = limitOf(budget, display);
  const share = amountIn(budget.unit, usage) / limit;
  return { from, to, endsAt, limit, usage, share, elapsed: (now - start) / (endsAt - start) };
}
