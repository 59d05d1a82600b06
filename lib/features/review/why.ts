import { amountIn, weightedOf, wholeAmount } from "@/lib/facts/usage";
import type { SavingUnit } from "@/lib/features/savings";
import type { Measure } from "@/lib/query/number-formats";
import { groupBy, maxBy, sortedBy, sumBy } from "@/lib/util/collections";
import { type AverageWeek, averageWeeks } from "./average-week";
import type { Stretch } from "./stretches";

/** What typed requests cost is the product of these. */
const FACTORS = ["requests", "size", "models", "misses"] as const;
type Factor = (typeof FACTORS)[number];

export interface Cause {
  name: Factor | "scripted" | "prices" | "unasked";
  /** What it added to the usual week, or took off it. */
  effect: number;
  /** The figure that moved. */
  evidence: { measure: Measure; value: number | null; usual: number | null; models?: string[] } | null;
}

/** Why a week's spend differs from the average of those before. The effects add up to `spent - usual`. */
export interface Why {
  /** Weighted tokens where much has no price, since a move to such a model would look like a saving. */
  unit: SavingUnit;
  /** Of this week and those before. */
  unpricedCalls: number;
  spent: number;
  usual: number;
  /** Those that had an effect, the largest first. */
  causes: Cause[];
}

/** Two sums of the same figures can differ by this share. */
const NOISE = 1e-9;

/** Of the weighted tokens. A stray call without a price should not take the money out of five weeks' reviews. */
const MOST_UNPRICED = 0.02;

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);
const largestFirst = (a: Cause, b: Cause): number => Math.abs(b.effect) - Math.abs(a.effect);
const volumeOf = ({ volumes }: AverageWeek): number => sumBy(volumes.values(), (volume) => volume);
const withoutMisses = ({ repriced, missed }: AverageWeek): number => repriced - missed;

function isPriced({ spend }: Stretch): boolean {
  const unpriced = sumBy(spend, (row) => weightedOf(row) * (ratio(row.unpricedCalls, row.calls) ?? 0));
  return unpriced <= MOST_UNPRICED * sumBy(spend, weightedOf);
}

/** Whether so little lacks a price that the two can be compared in money. */
function arePriced(week: Stretch, baseline: Stretch): boolean {
  return isPriced(week) && isPriced(baseline);
}

/** How to count a part of either: a stray call without a price must not make its cost unknown. */
export function measureFor(week: Stretch, baseline: Stretch): typeof wholeAmount {
  return arePriced(week, baseline) ? amountIn : wholeAmount;
}

function factorsOf(week: AverageWeek): Record<Factor, number> {
  return {
    requests: week.requests,
    size: ratio(volumeOf(week), week.requests) ?? 0,
    models: ratio(withoutMisses(week), volumeOf(week)) ?? 0,
    misses: ratio(week.repriced, withoutMisses(week)) ?? 1,
  };
}

/**
 * The factors that fell lead from the usual week down to a floor, and those that rose from there up to this week. So
 * none takes off more than the usual week cost, or adds more than this one did. Those that moved the same way share
 * their step by the logarithms of their ratios. Where a product is zero, the factor that makes it so takes all.
 */
function effectOf(factor: Factor, now: AverageWeek, then: AverageWeek): number {
  const [after, before] = [factorsOf(now), factorsOf(then)];
  const atZero = FACTORS.find((name) => after[name] === 0 || before[name] === 0);
  if (atZero) return factor === atZero ? now.repriced - then.repriced : 0;
  const logs = FACTORS.map((name) => Math.log(after[name] / before[name]));
  const own = Math.log(after[factor] / before[factor]);
  if (own === 0) return 0;
  const joint = sumBy(logs, (log) => (log * own > 0 ? log : 0));
  const step = own < 0 ? then.repriced * Math.expm1(joint) : -now.repriced * Math.expm1(-joint);
  return (step * own) / joint;
}

/** The models whose share moved the mix most. Those of one price go together, since trading them changes nothing. */
function tierThatMoved(now: AverageWeek, then: AverageWeek, worth: Map<string, number>): string[] {
  const [worthNow, worthThen] = [factorsOf(now).models, factorsOf(then).models];
  const pullOf = (model: string): number =>
    ((shareOf([model], now) ?? 0) - (shareOf([model], then) ?? 0)) * ((worth.get(model) ?? 0) - worthThen);
  const tiers = groupBy([...worth.keys()].sort(), (model) => worth.get(model)?.toPrecision(2));
  return maxBy(tiers.values(), (models) => sumBy(models, pullOf) * (worthNow - worthThen)) ?? [];
}

function shareOf(models: string[], week: AverageWeek): number | null {
  const volume = sumBy(models, (model) => week.volumes.get(model) ?? 0);
  return ratio(volume, volumeOf(week));
}

/** Null without a week to compare with. */
export function whyOf(week: Stretch, baseline: Stretch): Why | null {
  if (baseline.mondays.length === 0) return null;
  const unit = arePriced(week, baseline) ? "cost" : "weighted";
  const { now, usual: then, worth } = averageWeeks(week, baseline, unit);
  const moved = (measure: Measure, figureOf: (week: AverageWeek) => number | null) => {
    return { measure, value: figureOf(now), usual: figureOf(then) };
  };
  const term = (name: "scripted" | "unasked"): Cause => {
    return { name, effect: now[name] - then[name], evidence: moved(unit, (one) => one[name]) };
  };

  const models = tierThatMoved(now, then, worth);
  const evidence: Record<Factor, Cause["evidence"]> = {
    requests: moved("decimal", ({ requests }) => requests),
    size: moved("weighted", (one) => ratio(volumeOf(one), one.requests)),
    models: { ...moved("percent", (one) => shareOf(models, one)), models },
    misses: moved("percent", ({ missed, repriced }) => ratio(missed, repriced)),
  };
  const causes: Cause[] = [
    ...FACTORS.map((name) => ({ name, effect: effectOf(name, now, then), evidence: evidence[name] })),
    term("scripted"),
    term("unasked"),
    { name: "prices", effect: now.typed - now.repriced - (then.typed - then.repriced), evidence: null },
  ];
  return {
    unit,
    unpricedCalls: sumBy([...week.spend, ...baseline.spend], (row) => row.unpricedCalls),
    spent: now.total,
    usual: then.total,
    causes: causes.filter(({ effect }) => Math.abs(effect) > NOISE * (now.total + then.total)).sort(largestFirst),
  };
}

/** In whole steps that still add up: each effect is rounded down, and what is left is dealt out, largest remainder first. */
export function inSteps(why: Why, step: number): Why {
  const [usual, spent] = [Math.round(why.usual / step), Math.round(why.spent / step)];
  const floorOf = ({ effect }: Cause): number => Math.floor(effect / step);
  const shortfall = spent - usual - sumBy(why.causes, floorOf);
  const causes = sortedBy(why.causes, (cause) => cause.effect / step - floorOf(cause), true)
    .map((cause, rank) => ({ ...cause, effect: floorOf(cause) + Math.ceil((shortfall - rank) / why.causes.length) }))
    .filter(({ effect }) => effect !== 0)
    .sort(largestFirst);
  return { ...why, usual, spent, causes };
}
