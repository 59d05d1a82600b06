import type { Db } from "@/db/connection";
import { METRICS, type Metric } from "@/lib/facts/metrics";
import type { Unit } from "@/lib/facts/usage";
import { getSpan } from "@/lib/query/calendar";
import { type Filter, parseWholeNumber } from "@/lib/query/filter";
import { getOrCreate } from "@/lib/util/collections";
import type { Comparison } from "./analysis/compare";
import { equalPeriods, isCrossed, type Periods } from "./analysis/periods";
import { DailySamples } from "./daily-samples";
import { type Change, changesReaching } from "./recorded";
import { Study } from "./study";

/** The longer the periods, the more else has changed within them. */
export const DEFAULT_DAYS = 28;
const MAX_DAYS = 366;

export function parseMaxDays(params: URLSearchParams): number {
  return parseWholeNumber(params, "days", 1, MAX_DAYS) ?? DEFAULT_DAYS;
}

export interface ChangeStudy {
  periods: Periods | null;
  study: Study;
  unit: Unit;
  /** The other recorded changes within the periods, whose effects cannot be told from its own. */
  crossed: Change[];
}

/** Without an id, it stands for whichever change was recorded for that day. */
export type Subject = Pick<Change, "day" | "project"> & { id?: string };
export type StudyChange = (subject: Subject, unit: Unit) => ChangeStudy;

/** Studies changes within a filter, whose dates bound the periods. Days that several of them need are read once. */
export function changeStudies(db: Db, asked: Filter, recorded: Change[], maxDays = DEFAULT_DAYS): StudyChange {
  const samples = new Map<string, DailySamples>();
  const studies = new Map<string, ChangeStudy>();
  return ({ id, day, project }, unit) =>
    getOrCreate(studies, [id, day, unit, project].join(), () => {
      const filter = project === null ? asked : { ...asked, project: [project] };
      const reaching = changesReaching(recorded, filter.project);
      const itself = reaching.find((change) => (id ? change.id === id : change.day === day));
      const others = reaching.filter((change) => change !== itself);
      const otherDays = others.map((change) => change.day);
      const periods = equalPeriods(day, getSpan(db, filter), maxDays, otherDays);
      const sides =
        periods &&
        ([
          { ...filter, ...periods.before },
          { ...filter, ...periods.after },
        ] as const);
      const own = getOrCreate(samples, [unit, project].join(), () => new DailySamples(db, filter, unit));
      const crossed = others.filter((change) => periods && isCrossed(periods, change.day));
      return { periods, unit, crossed, study: new Study(sides, (side, metric) => own.within(side, metric)) };
    });
}

/** The metric that a change is judged on: its own, or else the first with data, as not everybody launches agents. */
export function aimOf(metric: Metric | null | undefined, study: Study): Metric {
  return metric ?? METRICS.find((one) => study.compare(one).ratio !== null) ?? "launch";
}

/** The days that each side lacks for a verdict. Null where there is one, too little to guess from, or no room. */
export function moreDaysNeeded({ growthNeeded }: Comparison, periods: Periods | null): number | null {
  if (growthNeeded === null || !periods) return null;
  const days = Math.ceil(periods.days * (growthNeeded - 1));
  return days > 0 && periods.stop ? null : days;
}
