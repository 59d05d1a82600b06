import { amountIn, type Unit, type Usage } from "@/lib/facts/usage";
import { DIMENSION_PARAMS } from "@/lib/query/filter";
import { BUDGET_PERIODS, type Settings } from "@/lib/settings/schema";
import type { Day } from "@/lib/util/days";
import { getBudgetUse, type PeriodBudget } from "../budget-use";
import type { AlertKind, Finding, Scene, Words } from "../kind";
import type { Wording } from "../wording";
import { findUnusualDay, type UnusualDay } from "./unusual-day";

/** A stored alert names its period by the setting of the whole archive's budget. */
const SETTING_OF = { day: "dailyBudget", week: "weeklyBudget", month: "monthlyBudget" } as const;

interface Overrun {
  period: (typeof SETTING_OF)[keyof typeof SETTING_OF];
  source?: string;
  from: Day;
  to: Day;
  stage: "near" | "passed";
  unit: Unit;
  amount: number;
  usage: Usage;
}

const NEAR_SHARE = 0.8;

export const budget: AlertKind<Overrun | UnusualDay> = {
  find: (scene) => [
    ...budgetsIn(scene.settings).flatMap((budget) => findOverrun(budget, scene)),
    // The user's own days stand in for a budget that was never set.
    ...(scene.settings.dailyBudget ? [] : findUnusualDay(scene)),
  ],
  describe: (figures, wording) =>
    "day" in figures ? describeDay(figures, wording) : describeOverrun(figures, wording),
  href(figures) {
    if ("day" in figures)
      return `/sessions?${new URLSearchParams({ from: figures.day, to: figures.day, unit: "cost" })}`;
    const { from, to, unit, source } = figures;
    return `/tokens?${new URLSearchParams({ from, to, unit, ...(source && { [DIMENSION_PARAMS.source]: source }) })}`;
  },
};

function describeDay({ times, usage }: UnusualDay, { t, format, spent }: Wording): Words {
  return {
    title: t("alerts.budget.unusual"),
    detail: t("alerts.budget.unusualDetail", { times: format.count(times), spent: spent(usage) }),
  };
}

function describeOverrun({ period, source, stage, unit, amount, usage }: Overrun, { t, format }: Wording): Words {
  const title = t(`alerts.budget.${stage}`, { period });
  return {
    title: source ? `${title} (${source})` : title,
    detail: t(source ? "alerts.budget.sourceDetail" : "alerts.budget.detail", {
      spent: format.usage(unit, usage),
      budget: format.named(unit, amount),
      share: format.percent(amountIn(unit, usage) / amount),
      stage,
    }),
  };
}

function budgetsIn(settings: Settings): PeriodBudget[] {
  const overall = BUDGET_PERIODS.flatMap((period) => {
    const budget = settings[SETTING_OF[period]];
    return budget ? { ...budget, period } : [];
  });
  return [...overall, ...settings.sourceBudgets];
}

function findOverrun(budget: PeriodBudget, { db, settings, zone, now }: Scene): Finding<Overrun>[] {
  const { from, to, endsAt, limit, usage, share, elapsed } = getBudgetUse(db, budget, settings.currency, zone, now);
  // Most of a budget, spent in most of its time, is no news.
  if (share < Math.max(NEAR_SHARE, elapsed)) return [];
  const period = SETTING_OF[budget.period];
  const stage = share > 1 ? "passed" : "near";
  const { source, unit, amount } = budget;
  const key = [period, from, amount, unit, stage, ...(source ? [source] : [])];
  return [{ key, until: endsAt, figures: { period, source, from, to, stage, unit, amount: limit, usage } }];
}
