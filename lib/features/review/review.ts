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
} from "@/lib/features/changes";
import type { SavingUnit } from "@/lib/features/savings";
import { getTurnBills, type TurnBill } from "@/lib/features/sessions";
import { getLargestRequests, type RequestRow } from "@/lib/features/tokens";
import type { Filter } from "@/lib/query/filter";
import { type Spend, sumSpend } from "@/lib/query/spend";
import type { Settings } from "@/lib/settings/schema";
import { addDays, type Day, daysBetween } from "@/lib/util/days";
import { type Budget, getBudget } from "./budget";
import { type Figure, getFigures, totalOf } from "./figures";
import { type Mover, moversOf } from "./movers";
import { type ComparedWeek, getComparedWeek } from "./stretches";
import { type Why, whyOf } from "./why";

export interface OpenVerdict extends Change {
  metric: Metric;
  unit: Unit;
  /** The other changes within its periods. */
  crossed: number;
  comparisons: (Comparison & { metric: Metric })[];
}

/** All that the page, the Markdown and the CSV say of a week, but its actions, which take a replay. */
export interface Review extends Pick<ComparedWeek, "filter" | "partial"> {
  unit: Unit;
  total: Spend;
  baselineWeeks: number;
  why: Why | null;
  figures: Figure[];
  /** In the unit, beside the same weekday's average over the weeks before. */
  days: { day: Day; value: number | null; usual: number | null }[];
  /** In the unit of `why`, which they go on from. */
  movers: Mover[];
  /** For the report, whose rows keep the unit that was asked for. */
  moversInUnit: Mover[];
  /** Dearest first. Their text is empty unless it was asked for. */
  requests: (RequestRow & { bill: TurnBill })[];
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
  const compared = getComparedWeek(db, asked, week);
  const { filter, partial, spend, own, baseline } = compared;
  const earlier = baseline.mondays;
  const total = totalOf(own);
  const why = whyOf(own, baseline);
  const dearest = getLargestRequests(db, filter, "cost", DEAREST);
  const bills = getTurnBills(db, filter, dearest);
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
    why,
    figures: getFigures(db, compared, unit),
    days: daysBetween(week, filter.to).map((day, offset) => {
      const before = earlier.length > 0 ? wholeAmount(unit, spendOn(earlier, offset)) : null;
      return { day, value: knownAmount(unit, spendOn([week], offset)), usual: before && before / earlier.length };
    }),
    movers: why ? moversOf(own, baseline, why.unit) : [],
    moversInUnit: moversOf(own, baseline, unit),
    requests: dearest.map((row, index) => ({ ...row, text: withText ? row.text : "", bill: bills[index] as TurnBill })),
    verdicts: getOpenVerdicts(db, filter, settings, unit),
    budget: getBudget(db, settings, week, filter.zone),
    savingUnit: total.cost > 0 ? "cost" : "weighted",
  };
}

/** The changes of the four weeks up to its Sunday, with the verdicts that the Changes page gives. */
function getOpenVerdicts(db: Db, filter: Review["filter"], settings: Settings, unit: Unit): OpenVerdict[] {
  const recorded = getChanges(db, settings);
  const studyChange = changeStudies(db, { ...filter, from: null, to: null }, recorded);
  return changesReaching(recorded, filter.project)
    .filter(({ day }) => day <= filter.to && addDays(day, DEFAULT_DAYS) > filter.to)
    .map((change) => {
      const { study, crossed, unit: own } = studyChange(change, change.unit ?? unit);
      const comparisons = METRICS.map((metric) => ({ ...study.compare(metric), metric }));
      return { ...change, metric: aimOf(change.metric, study), unit: own, crossed: crossed.length, comparisons };
    });
}
