import { and, desc, eq, max } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { labels } from "@/db/schema/labels";
import { runs } from "@/db/schema/sessions";
import { compareText, groupBy } from "@/lib/util/collections";
import { cachedByDay } from "../cache/by-day";
import { getDaySpend } from "../cache/day-spend";
import { cachedUntilChanged } from "../cache/until-changed";
import { byDimension, type Criterion, DIMENSIONS, everything, type Filter, levelOf, NONE } from "../filter";
import { between } from "../scope";

/** Every page carries its menus, which must not grow with the archive. */
export const MOST_CHOICES = 500;

/** A lone client or source is no choice, and neither is the lack of any branch or job. */
export function isWorthOffering(dimension: Criterion, choices: readonly string[]): boolean {
  return choices.filter((name) => name !== NONE).length > Number(levelOf(dimension) === "account");
}

function callsByName(
  parts: Iterable<[name: string, calls: number]>,
  calls = new Map<string, number>(),
): Map<string, number> {
  for (const [name, more] of parts) calls.set(name, (calls.get(name) ?? 0) + more);
  return calls;
}

const getDayCalls = cachedByDay((db, days) =>
  Array.from(
    groupBy(getDaySpend(db, days), ({ day }) => day),
    ([day, rows]) => ({
      day,
      calls: byDimension(DIMENSIONS, (dimension) => callsByName(rows.map((row) => [row[dimension], row.calls]))),
    }),
  ),
);

/** The most used values of each dimension within the filter's days, and those that it already asks for. */
export const getFilterChoices = cachedUntilChanged((db: Db, filter: Filter): Record<Criterion, string[]> => {
  const days = getDayCalls(db, { ...everything(filter.zone), from: filter.from, to: filter.to });
  const choices = DIMENSIONS.map((dimension) => {
    const calls = new Map<string, number>();
    for (const day of days) callsByName(day.calls[dimension], calls);
    const mostUsed = [...calls].sort(([, a], [, b]) => b - a).slice(0, MOST_CHOICES);
    const names = new Set([...filter[dimension], ...mostUsed.map(([name]) => name)]);
    return [dimension, [...names].sort(compareText)];
  });
  const label = [...new Set([...filter.label, ...getLatestLabels(db, filter)])].sort(compareText);
  return { ...Object.fromEntries(choices), label };
});

/** Those of sessions within the filter's days, the last used first. */
export const getLatestLabels = cachedUntilChanged((db: Db, filter: Filter): string[] =>
  db
    .select({ label: labels.label })
    .from(labels)
    .crossJoin(runs)
    .where(and(eq(runs.session, labels.session), between(runs.fromAt, runs.toAt, filter)))
    .groupBy(labels.label)
    .orderBy(desc(max(runs.toAt)), labels.label)
    .limit(MOST_CHOICES)
    .all()
    .map(({ label }) => label),
);
