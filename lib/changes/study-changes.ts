import type { Db } from "@/db/connection";
import type { Comparison } from "@/lib/analysis/comparison/compare";
import { equalPeriods, type Periods } from "@/lib/analysis/comparison/periods";
import { getOrCreate } from "@/lib/collections";
import { type Filter, parseWholeNumber } from "@/lib/filter";
import { getSpan } from "@/lib/queries/calendar";
import type { Change } from "@/lib/settings/schema";
import type { Unit } from "@/lib/usage/usage";
import { DailySamples } from "./daily-samples";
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
}

export type StudyChange = (change: Pick<Change, "day" | "project">) => ChangeStudy;

/** Studies changes within a filter, whose dates bound the periods. Days that several of them need are read once. */
export function changeStudies(db: Db, asked: Filter, unit: Unit, maxDays = DEFAULT_DAYS): StudyChange {
  const samples = new Map<string | null, DailySamples>();
  const studies = new Map<string, ChangeStudy>();
  return ({ day, project }) =>
    getOrCreate(studies, `${day}${project ?? ""}`, () => {
      const filter = project === null ? asked : { ...asked, project: [project] };
      const periods = equalPeriods(day, getSpan(db, filter), maxDays);
      const sides =
        periods &&
        ([
          { ...filter, ...periods.before },
          { ...filter, ...periods.after },
        ] as const);
      const own = getOrCreate(samples, project, () => new DailySamples(db, filter, unit));
      return { periods, study: new Study(sides, (side, metric) => own.within(side, metric)) };
    });
}

/** The days that each side lacks for a verdict. Null where there is a verdict, or too little to guess from. */
export function moreDaysNeeded({ growthNeeded }: Comparison, periods: Periods | null): number | null {
  return growthNeeded === null || !periods ? null : Math.ceil(periods.days * (growthNeeded - 1));
}
