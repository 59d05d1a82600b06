import type { ChargeUnit } from "@/lib/analysis/ledger-kinds";
import type { Item } from "@/lib/queries/context/occurrences";
import { getPartialWeeks } from "@/lib/queries/partial-weeks";
import { type Day, earlierDay, laterDay, weeksBetween } from "@/lib/time/days";
import type { Page } from "@/lib/web/page";

export const PATHS = {
  overview: "/context",
  waste: "/context/waste",
  cache: "/context/cache",
  size: "/context/size",
  prefix: "/context/prefix",
  occurrences: "/context/occurrences",
} as const;

/** Those that the switch offers. Occurrences are reached from a ranking. */
export const TOPICS = ["overview", "waste", "cache", "size", "prefix"] as const;

export interface Tab {
  page: Page;
  /** The reader's unit, unless that is cost and no call has a price. */
  unit: ChargeUnit;
  /** All that the filter's calls used, in that unit. */
  metered: number;
}

/** The props that put the filter's weeks on a time chart, as far as the archive goes. */
export function weekAxis({ db, filter, span }: Page): { grain: "week"; days: Day[]; partial: boolean[] } {
  const { from, to } = span ?? filter;
  const days = weeksBetween(laterDay(filter.from, from), earlierDay(filter.to, to));
  const partial = getPartialWeeks(db, filter);
  return { grain: "week", days, partial: days.map((week) => partial(week) !== null) };
}

/** The parameters that name a ranking's row, for its page and its report. */
export function itemParams({ by, name, lines }: Item): { by: string; name: string; lines: number | null } {
  return { by, name, lines: by === "whole" ? lines : null };
}
