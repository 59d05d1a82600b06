import type { Db } from "@/db/connection";
import { METRICS, type Metric } from "@/lib/facts/metrics";
import { knownAmount, type Unit, wholeAmount } from "@/lib/facts/usage";
import {
  aimOf,
  type Change,
  type Comparison,
  changeStudies,
  changesReaching,
  DEFAULT_DAYS,
  getChanges,
  getSample,
  type Observed,
} from "@/lib/features/changes";
import type { SavingUnit } from "@/lib/features/savings";
import { getLargestRequests, type RequestRow } from "@/lib/features/tokens";
import type { Filter } from "@/lib/query/filter";
import { getPartialWeeks, type PartialReason } from "@/lib/query/partial-weeks";
import { getRequestsInvolved } from "@/lib/query/request-counts";
import { getSpend, type Spend, sumSpend } from "@/lib/query/spend";
import type { Settings } from "@/lib/settings/schema";
import { addDays, type Day, daysBetween, earlierDay } from "@/lib/util/days";
import { today } from "@/lib/util/zones";
import { type Budget, getBudget } from "./budget";
import { type Figure, figuresOf, type Mover, moversOf, SPEND_GROUPS, type Stretch, totalOf } from "./figures";
import { getBaselineWeeks } from "./weeks";

export interface OpenVerdict extends Change {
  metric: Metric;
  unit: Unit;
  /** The other changes within its periods. */
  crossed: number;
  comparisons: (Comparison & { metric: Metric })[];
}

/** All that the page, the Markdown and the CSV say of a week, but its actions, which take a replay. */
export interface Review {
  /** From its Monday to its Sunday. */
  filter: Filter & { from: Day; to: Day };
  unit: Unit;
  partial: Exclude<PartialReason, "cut"> | null;
  total: Spend;
  baselineWeeks: number;
  figures: Figure[];
  /** In the unit, beside the same weekday's average over the weeks before. */
  days: { day: Day; value: number | null; usual: number | null }[];
  movers: Mover[];
  /** Dearest first. Their text is empty unless it was asked for. */
  requests: RequestRow[];
  verdicts: OpenVerdict[];
  budget: Budget | null;
  /** The unit in which to rank its actions. */
  savingUnit: SavingUnit;
}

export interface ReviewOptions {
  week: Day;
  unit: Unit;
  withText: boolean;
}

export const TOP_ACTIONS = 3;
const DEAREST = { limit: 5, offset: 0 };

export function getReview(db: Db, asked: Filter, settings: Settings, { week, unit, withText }: ReviewOptions): Review {
  const filter = { ...asked, from: week, to: addDays(week, 6) };
  // The filter holds the whole week, so it cannot cut it.
  const partial = getPartialWeeks(db, filter)(week) as Review["partial"];
  const earlier = partial === "thinned" ? [] : getBaselineWeeks(db, filter, week);
  // A week under way meets the same weekdays of the others.
  const weekdays = daysBetween(week, earlierDay(filter.to, today(filter.zone))).map((_, index) => index);

  const whole = { ...filter, from: earlier[0] ?? week };
  const spend = getSpend(db, whole, SPEND_GROUPS);
  const involved = getRequestsInvolved(db, whole, spend);
  const [launches, requests] = [getSample(db, whole, "launch", unit), getSample(db, whole, "request", unit)];
  const stretchOf = (mondays: Day[]): Stretch => {
    const days = new Set(mondays.flatMap((monday) => weekdays.map((offset) => addDays(monday, offset))));
    const withinWeek = (sample: Observed[]): Observed[] => sample.filter(({ cluster }) => days.has(cluster));
    return {
      weeks: mondays.length,
      spend: spend.filter(({ day }) => days.has(day)),
      involved: involved.filter(({ day }) => days.has(day)),
      launches: withinWeek(launches),
      requests: withinWeek(requests),
    };
  };
  const [own, baseline] = [stretchOf([week]), stretchOf(earlier)];
  const total = totalOf(own);
  const spendOn = (mondays: Day[], offset: number): Spend => {
    const days = mondays.map((monday) => addDays(monday, offset));
    return sumSpend(spend.filter(({ day }) => days.includes(day)));
  };

  return {
    filter,
    unit,
    partial,
    total,
    baselineWeeks: earlier.length,
    figures: figuresOf(own, baseline, unit),
    days: daysBetween(week, filter.to).map((day, offset) => {
      const before = earlier.length > 0 ? wholeAmount(unit, spendOn(earlier, offset)) : null;
      return { day, value: knownAmount(unit, spendOn([week], offset)), usual: before && before / earlier.length };
    }),
    movers: moversOf(own, baseline, unit),
    requests: getLargestRequests(db, filter, "cost", DEAREST).map((row) => (withText ? row : { ...row, text: "" })),
    verdicts: getOpenVerdicts(db, filter, settings, unit),
    budget: getBudget(db, settings, week, filter.zone),
    savingUnit: total.cost > 0 && unit !== "weighted" ? "cost" : "weighted",
  };
}

/** The changes of the four weeks up to its Sunday, judged on what was known by then. */
function getOpenVerdicts(db: Db, filter: Review["filter"], settings: Settings, unit: Unit): OpenVerdict[] {
  const recorded = getChanges(db, settings);
  const studyChange = changeStudies(db, { ...filter, from: null }, recorded);
  return changesReaching(recorded, filter.project)
    .filter(({ day }) => day <= filter.to && addDays(day, DEFAULT_DAYS) > filter.to)
    .map((change) => {
      const { study, crossed, unit: own } = studyChange(change, change.unit ?? unit);
      const comparisons = METRICS.map((metric) => ({ ...study.compare(metric), metric }));
      return { ...change, metric: aimOf(change.metric, study), unit: own, crossed: crossed.length, comparisons };
    });
}
