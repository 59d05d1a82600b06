import { median } from "@/lib/util/collections";
import type { Day } from "@/lib/util/days";

/** Something that went from one lasting value to another on a day. */
export interface Shift<Value> {
  day: Day;
  from: Value;
  to: Value;
}

/** One entry for each day with data, in order. */
export type DailySeries<Value> = readonly { day: Day; value: Value }[];

/** A name counts once it has led on two such days running, so that a trial of one day is no switch. */
export function switchesOf(leaders: DailySeries<string>): Shift<string>[] {
  const lasting = leaders.filter(({ value }, index) => leaders[index + 1]?.value === value);
  return lasting.flatMap(({ day, value }, index) => {
    const from = lasting[index - 1]?.value;
    return from === undefined || from === value ? [] : [{ day, from, to: value }];
  });
}

const JUMP = { days: 3, ratio: 1.1, tokens: 1000 };

/** Days from which a size stays clear of all that it was just before. A slow drift or one odd day is no jump. */
export function jumpsOf(sizes: DailySeries<number>): Shift<number>[] {
  const values = sizes.map(({ value }) => value);
  const isClearAbove = (high: number[], low: number[]): boolean =>
    Math.min(...high) >= Math.max(JUMP.ratio * Math.max(...low), JUMP.tokens + Math.max(...low));
  return sizes.flatMap(({ day }, index) => {
    if (index < JUMP.days || index + JUMP.days > values.length) return [];
    const [before, after] = [values.slice(index - JUMP.days, index), values.slice(index, index + JUMP.days)];
    if (!isClearAbove(before, after) && !isClearAbove(after, before)) return [];
    return [{ day, from: median(before) ?? 0, to: median(after) ?? 0 }];
  });
}
