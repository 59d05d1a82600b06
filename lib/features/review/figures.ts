import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import { knownAmount, type Unit, wholeAmount } from "@/lib/facts/usage";
import type { Observed } from "@/lib/features/changes";
import type { Measure } from "@/lib/query/format";
import { type DailyRequests, sumRequests } from "@/lib/query/request-counts";
import { type Spend, type SpendBy, sumSpend } from "@/lib/query/spend";
import { compareText, groupBy, median } from "@/lib/util/collections";

const COUNTS = ["requests", "scriptedRequests", "launches", "calls"] as const;
const MOVER_KINDS = ["project", "agent", "model"] as const;
export const SPEND_GROUPS = ["day", ...MOVER_KINDS] as const;

/** What happened on some days. */
export interface Stretch {
  /** How many weeks they come from. */
  weeks: number;
  spend: SpendBy<(typeof SPEND_GROUPS)[number]>[];
  involved: DailyRequests;
  launches: Observed[];
  requests: Observed[];
}

export function totalOf({ spend, involved }: Stretch): Spend {
  return Object.assign(sumSpend(spend), sumRequests(involved));
}

/** Null is unknown. `usual` is an average week of those before or, for a median, their median. */
export interface Figure {
  name: Unit | (typeof COUNTS)[number] | "medianLaunch" | "medianRequest";
  measure: Measure;
  value: number | null;
  usual: number | null;
  change: number | null;
}

export interface Mover {
  kind: (typeof MOVER_KINDS)[number];
  name: string;
  value: number;
  usual: number;
}

const MOVERS_PER_KIND = 2;

export function figuresOf(week: Stretch, baseline: Stretch, unit: Unit): Figure[] {
  const [now, then] = [totalOf(week), totalOf(baseline)];
  const figure = (name: Figure["name"], measure: Measure, value: number | null, usual: number | null): Figure => {
    return { name, measure, value, usual, change: value !== null && usual ? value / usual - 1 : null };
  };
  const summed = (name: Figure["name"], measure: Measure, pick: (spend: Spend) => number | null): Figure => {
    const earlier = baseline.weeks > 0 ? pick(then) : null;
    return figure(name, measure, pick(now), earlier && earlier / baseline.weeks);
  };
  const middle = (name: Figure["name"], key: "launches" | "requests"): Figure => {
    const sizesIn = (stretch: Stretch): number[] => stretch[key].flatMap(({ values }) => values);
    const [sizes, earlier] = [sizesIn(week), sizesIn(baseline)];
    const found = figure(name, unit, median(sizes), median(earlier));
    return Math.min(sizes.length, earlier.length) < FEWEST_RUNS ? { ...found, change: null } : found;
  };
  const units = new Set<Unit>([unit, "billable", "cost"]);
  return [
    ...Array.from(units, (one) => ({
      ...summed(one, one, (spend) => wholeAmount(one, spend)),
      value: knownAmount(one, now),
    })),
    ...COUNTS.map((name) => summed(name, "count", (spend) => spend[name])),
    middle("medianRequest", "requests"),
    middle("medianLaunch", "launches"),
  ];
}

/** The projects, agents and models whose spend is furthest from their average week. */
export function moversOf(week: Stretch, baseline: Stretch, unit: Unit): Mover[] {
  if (baseline.weeks === 0) return [];
  const distance = ({ value, usual }: Mover): number => Math.abs(value - usual);
  const furthestFirst = (a: Mover, b: Mover): number => distance(b) - distance(a) || compareText(a.name, b.name);
  const movers = MOVER_KINDS.flatMap((kind) => {
    const [now, then] = [groupBy(week.spend, (row) => row[kind]), groupBy(baseline.spend, (row) => row[kind])];
    const all = [...new Set([...now.keys(), ...then.keys()])].flatMap((name) => {
      const amountOf = (groups: typeof now): number | null => wholeAmount(unit, sumSpend(groups.get(name) ?? []));
      const [value, earlier] = [amountOf(now), amountOf(then)];
      return value === null || earlier === null ? [] : [{ kind, name, value, usual: earlier / baseline.weeks }];
    });
    return all.filter(distance).sort(furthestFirst).slice(0, MOVERS_PER_KIND);
  });
  return movers.sort(furthestFirst);
}
