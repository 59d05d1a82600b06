import type { Db } from "@/db/connection";
import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import { perRequest } from "@/lib/facts/typed";
import { knownAmount, type Unit } from "@/lib/facts/usage";
import { getSample } from "@/lib/features/changes";
import type { Measure } from "@/lib/query/number-formats";
import { type Spend, sumSpend } from "@/lib/query/spend";
import { median } from "@/lib/util/collections";
import type { ComparedWeek, Stretch } from "./stretches";
import { measureFor } from "./why";

const COUNTS = ["requests", "scriptedRequests", "launches", "calls"] as const;

export function totalOf({ spend, involved }: Stretch): Spend {
  return Object.assign(sumSpend(spend), involved);
}

/** Null is unknown. `usual` is an average week of those before or, for a request or a launch, that of all theirs. */
export interface Figure {
  name: Unit | (typeof COUNTS)[number] | "averageRequest" | "medianRequest" | "medianLaunch";
  measure: Measure;
  value: number | null;
  usual: number | null;
  change: number | null;
}

function figure(name: Figure["name"], measure: Measure, value: number | null, usual: number | null): Figure {
  return { name, measure, value, usual, change: value !== null && usual ? value / usual - 1 : null };
}

function averageRequestOf({ spend, involved }: Stretch, unit: Unit): number | null {
  const ofScripts = sumSpend(spend.filter(({ scripted }) => scripted));
  return perRequest(unit, Object.assign(sumSpend(spend), { involved, ofScripts }));
}

export function getFigures(db: Db, { own, baseline, whole }: ComparedWeek, unit: Unit): Figure[] {
  const [now, then] = [totalOf(own), totalOf(baseline)];
  const weeks = baseline.mondays.length;
  const summed = (name: Figure["name"], measure: Measure, pick: (spend: Spend) => number | null): Figure => {
    const earlier = weeks > 0 ? pick(then) : null;
    return figure(name, measure, pick(now), earlier && earlier / weeks);
  };
  const middle = (name: Figure["name"], metric: "launch" | "request"): Figure => {
    const sample = getSample(db, whole, metric, unit);
    const sizesIn = ({ days }: Stretch): number[] =>
      sample.flatMap(({ cluster, values }) => (days.has(cluster) ? values : []));
    const [sizes, earlier] = [sizesIn(own), sizesIn(baseline)];
    const found = figure(name, unit, median(sizes), median(earlier));
    return Math.min(sizes.length, earlier.length) < FEWEST_RUNS ? { ...found, change: null } : found;
  };
  const measured = measureFor(own, baseline);
  const units = new Set<Unit>([unit, "billable", "cost"]);
  return [
    ...Array.from(units, (one) => ({
      ...summed(one, one, (spend) => measured(one, spend)),
      value: knownAmount(one, now),
    })),
    ...COUNTS.map((name) => summed(name, "count", (spend) => spend[name])),
    figure("averageRequest", unit, averageRequestOf(own, unit), averageRequestOf(baseline, unit)),
    middle("medianRequest", "request"),
    middle("medianLaunch", "launch"),
  ];
}
