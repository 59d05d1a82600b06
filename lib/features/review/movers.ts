import { amountIn, type Unit } from "@/lib/facts/usage";
import type { DaySpend } from "@/lib/query/cache/day-spend";
import { sumSpend } from "@/lib/query/spend";
import { compareText, groupBy, sumBy } from "@/lib/util/collections";
import type { Stretch } from "./stretches";
import { measureFor } from "./why";

const KINDS = ["project", "agent", "model"] as const;
const PER_KIND = 2;
/** A name tells nothing new if its move, and the part that lies under listed names, are each this much of the other. */
const SAME_SHARE = 2 / 3;
/** Of the largest move. Less is not worth a line. */
const LEAST_SHARE = 0.05;

interface Named {
  kind: (typeof KINDS)[number];
  name: string;
  value: number;
  usual: number;
}

export interface Mover extends Named {
  /** The other names of the same move. */
  aliases: Named[];
}

const moveOf = ({ value, usual }: Named): number => value - usual;
const isUnder = ({ kind, name }: Named, row: DaySpend): boolean => row[kind] === name;
const furthestFirst = (a: Named, b: Named): number =>
  Math.abs(moveOf(b)) - Math.abs(moveOf(a)) || compareText(a.name, b.name);

/** The projects, agents and models whose spend is furthest from their average week. */
export function moversOf(week: Stretch, baseline: Stretch, unit: Unit): Mover[] {
  const weeks = baseline.mondays.length;
  if (weeks === 0) return [];
  const measured = measureFor(week, baseline);
  // The only project, or the only model, is just the total.
  const varied = KINDS.filter((kind) => new Set([...week.spend, ...baseline.spend].map((row) => row[kind])).size > 1);
  const candidates = (varied.length > 0 ? varied : KINDS).flatMap((kind) => {
    const [now, then] = [groupBy(week.spend, (row) => row[kind]), groupBy(baseline.spend, (row) => row[kind])];
    const all = [...new Set([...now.keys(), ...then.keys()])].flatMap((name) => {
      const amountOf = (groups: typeof now): number | null => measured(unit, sumSpend(groups.get(name) ?? []));
      const [value, earlier] = [amountOf(now), amountOf(then)];
      return value === null || earlier === null ? [] : [{ kind, name, value, usual: earlier / weeks }];
    });
    return all.filter(moveOf).sort(furthestFirst).slice(0, PER_KIND);
  });

  const isToldBy = (named: Named, others: readonly Named[]): boolean => {
    const shared = (row: DaySpend): number =>
      isUnder(named, row) && others.some((other) => isUnder(other, row)) ? amountIn(unit, row) : 0;
    const told = (sumBy(week.spend, shared) - sumBy(baseline.spend, shared) / weeks) / moveOf(named);
    return Math.min(told, 1 / told) >= SAME_SHARE;
  };
  // The narrowest name says the most: one project, rather than the model that all projects use.
  const narrowestFirst = candidates.sort((a, b) => a.value + a.usual - (b.value + b.usual));
  const movers: Mover[] = [];
  for (const candidate of narrowestFirst) {
    const same = movers.find((mover) => isToldBy(candidate, [mover]) && isToldBy(mover, [candidate]));
    // A reader knows his work by its project, so that comes before its model, and stays where its models add up to it.
    if (same?.kind === "model" && candidate.kind === "project") {
      const { aliases, ...model } = same;
      movers[movers.indexOf(same)] = { ...candidate, aliases: [model, ...aliases] };
    } else if (same) same.aliases.push(candidate);
    else if (candidate.kind === "project" || !isToldBy(candidate, movers)) movers.push({ ...candidate, aliases: [] });
  }
  const least = LEAST_SHARE * Math.max(...movers.map((mover) => Math.abs(moveOf(mover))));
  return movers.filter((mover) => Math.abs(moveOf(mover)) >= least).sort(furthestFirst);
}
