import type { Db } from "@/db/connection";
import { compareText } from "@/lib/util/collections";
import { getDaySpend } from "../cache/day-spend";
import { cachedUntilChanged } from "../cache/until-changed";
import { DIMENSIONS, type Dimension, everything, type Filter, levelOf, NONE } from "../filter";

/** Every page carries its menus, which must not grow with the archive. */
export const MOST_CHOICES = 500;

/** A lone client or source is no choice, and neither is the lack of any branch or job. */
export function isWorthOffering(dimension: Dimension, choices: readonly string[]): boolean {
  return choices.filter((name) => name !== NONE).length > Number(levelOf(dimension) === "account");
}

/** The most used values of each dimension within the filter's days, and those that it already asks for. */
export const getFilterChoices = cachedUntilChanged((db: Db, filter: Filter): Record<Dimension, string[]> => {
  const rows = getDaySpend(db, { ...everything(filter.zone), from: filter.from, to: filter.to });
  const choices = DIMENSIONS.map((dimension) => {
    const calls = new Map<string, number>();
    for (const row of rows) calls.set(row[dimension], (calls.get(row[dimension]) ?? 0) + row.calls);
    const mostUsed = [...calls].sort(([, a], [, b]) => b - a).slice(0, MOST_CHOICES);
    const names = new Set([...filter[dimension], ...mostUsed.map(([name]) => name)]);
    return [dimension, [...names].sort(compareText)];
  });
  return Object.fromEntries(choices);
});
