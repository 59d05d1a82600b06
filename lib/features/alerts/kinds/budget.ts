import type { Db } from "@/db/connection";
import { amountIn, sumUsage, type Unit, type Usage } from "@/lib/facts/usage";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { everything } from "@/lib/query/filter";
import { addDays, type Day, weekOf } from "@/lib/util/days";
import { dayAt, startOfDay } from "@/lib/util/zones";
import type { AlertKind, Finding, Scene, Words } from "../kind";
import type { Wording } from "../wording";
import { findUnusualDay, type UnusualDay } from "./unusual-day";

const firstOfMonth = (day: Day): Day => `${day.slice(0, 7)}-01`;

/** By its setting, the first and last day of the period that holds a day. */
const PERIODS = {
  dailyBudget: (day: Day) => ({ from: day, to: day }),
  weeklyBudget: (day: Day) => ({ from: weekOf(day), to: addDays(weekOf(day), 6) }),
  monthlyBudget: (day: Day) => ({
    from: firstOfMonth(day),
    to: addDays(firstOfMonth(addDays(firstOfMonth(day), 31)), -1),
  }),
};
type Period = keyof typeof PERIODS;

interface Overrun {
  period: Period;
  from: Day;
  to: Day;
  stage: "near" | "passed";
  unit: Unit;
  amount: number;
  usage: Usage;
}

const NEAR_SHARE = 0.8;

const getUsage = cachedUntilChanged((db: Db, from: Day, to: Day, zone: string) =>
  sumUsage(getDaySpend(db, { ...everything(zone), from, to })),
);

export const budget: AlertKind<Overrun | UnusualDay> = {
  find: (scene) => [
    ...(Object.keys(PERIODS) as Period[]).flatMap((period) => findIn(period, scene)),
    // The user's own days stand in for a budget that was never set.
    ...(scene.settings.dailyBudget ? [] : findUnusualDay(scene)),
  ],
  describe: (figures, wording) =>
    "day" in figures ? describeDay(figures, wording) : describeOverrun(figures, wording),
  href(figures) {
    if ("day" in figures)
      return `/sessions?${new URLSearchParams({ from: figures.day, to: figures.day, unit: "cost" })}`;
    const { from, to, unit } = figures;
    return `/tokens?${new URLSearchParams({ from, to, unit })}`;
  },
};

function describeDay({ times, usage }: UnusualDay, { t, format, spent }: Wording): Words {
  return {
    title: t("alerts.budget.unusual"),
    detail: t("alerts.budget.unusualDetail", { times: format.count(times), spent: spent(usage) }),
  };
}

function describeOverrun({ period, stage, unit, amount, usage }: Overrun, { t, format }: Wording): Words {
  return {
    title: t(`alerts.budget.${stage}`, { period }),
    detail: t("alerts.budget.detail", {
      spent: format.usage(unit, usage),
      budget: format.named(unit, amount),
      share: format.percent(amountIn(unit, usage) / amount),
      stage,
    }),
  };
}

function findIn(period: Period, { db, settings, zone, now }: Scene): Finding<Overrun>[] {
  if (!settings[period]) return [];
  const { unit, amount } = settings[period];
  const { from, to } = PERIODS[period](dayAt(now, zone));
  const usage = getUsage(db, from, to, zone);
  const [start, until] = [startOfDay(from, zone), startOfDay(addDays(to, 1), zone)];
  const share = amountIn(unit, usage) / amount;
  const stage = share > 1 ? "passed" : "near";
  // Most of a budget, spent in most of its time, is no news.
  if (share < Math.max(NEAR_SHARE, (now - start) / (until - start))) return [];
  return [
    { key: [period, from, amount, unit, stage], until, figures: { period, from, to, stage, unit, amount, usage } },
  ];
}
