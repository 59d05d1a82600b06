import { groupBy, maxBy, sumBy } from "@/lib/util/collections";
import { Z_INTERVAL } from "./student";

const MIXES = ["agent", "model", "project", "version"] as const;
const SIGNS = ["toolErrors", "interruptions", "repeatedReads"] as const;

/** A name may come several times. */
export type Mix = readonly { name: string; weight: number }[];

export interface Rate {
  count: number;
  total: number;
}

export interface Circumstances {
  mixes: Record<(typeof MIXES)[number], Mix>;
  unproven: Rate;
  signs: Record<(typeof SIGNS)[number], Rate>;
}

/** Something beside the change that could move a median. */
export interface Factor {
  kind: (typeof MIXES)[number] | "unproven";
  /** In a mix, the name whose share moved most. */
  name: string | null;
  before: number;
  after: number;
  hasMoved: boolean;
}

export interface Sign {
  kind: (typeof SIGNS)[number];
  before: Rate;
  after: Rate;
  hasRisen: boolean;
}

/** A mix has moved if this share of it changed hands. */
const MIX_SHIFT = 0.15;
const UNPROVEN_SHIFT = 0.03;
const CLEAR_RISE = 1.25;

export function shareOf({ count, total }: Rate): number | null {
  return total > 0 ? count / total : null;
}

function sharesOf(mix: Mix): Map<string, number> {
  const whole = sumBy(mix, ({ weight }) => weight);
  const named = groupBy(
    mix.filter(({ weight }) => weight > 0),
    ({ name }) => name,
  );
  return new Map(Array.from(named, ([name, parts]) => [name, sumBy(parts, ({ weight }) => weight) / whole]));
}

/** None where a side has no call. */
export function factorsOf(first: Circumstances, second: Circumstances): Factor[] {
  const [before, after] = [shareOf(first.unproven), shareOf(second.unproven)];
  if (before === null || after === null) return [];
  const mixes = MIXES.flatMap((kind) => {
    const [old, next] = [sharesOf(first.mixes[kind]), sharesOf(second.mixes[kind])];
    const names = Array.from(new Set([...next.keys(), ...old.keys()]), (name) => {
      return { name, before: old.get(name) ?? 0, after: next.get(name) ?? 0 };
    });
    const moveOf = (name: (typeof names)[number]): number => Math.abs(name.after - name.before);
    const largest = maxBy(names, moveOf);
    return largest ? [{ kind, ...largest, hasMoved: sumBy(names, moveOf) / 2 >= MIX_SHIFT }] : [];
  });
  return [
    ...mixes,
    { kind: "unproven", name: null, before, after, hasMoved: Math.abs(after - before) >= UNPROVEN_SHIFT },
  ];
}

/** By a quarter at least, and by more than the counts would vary by themselves. */
function hasRisen(before: Rate, after: Rate): boolean {
  const [old, next] = [shareOf(before), shareOf(after)];
  if (old === null || next === null) return false;
  const pooled = (before.count + after.count) / (before.total + after.total);
  return next >= CLEAR_RISE * old && next - old > Z_INTERVAL * Math.sqrt(pooled / before.total + pooled / after.total);
}

export function signsOf(first: Circumstances, second: Circumstances): Sign[] {
  return SIGNS.map((kind) => {
    const [before, after] = [first.signs[kind], second.signs[kind]];
    return { kind, before, after, hasRisen: hasRisen(before, after) };
  });
}
