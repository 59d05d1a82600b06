import { median } from "@/lib/util/collections";
import { DAY_MS } from "@/lib/util/days";
import { offsetPeriods } from "@/lib/util/zones";

const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000];
/** Before a job's latest start. An older schedule says little of today's. */
export const RHYTHM_WINDOW_MS = 36 * DAY_MS;
/** Starts that follow each other within this are one: a retry, or a batch. */
const BURST_MS = 10 * MINUTE_MS;
/** A schedule kept in UTC moves by an hour twice a year, and a busy machine starts late. */
const [MOST_DRIFT_MS, MOST_GRACE_MS] = [80 * MINUTE_MS, 2 * HOUR_MS];
const FEWEST_HITS = 3;
/** A series of trials is evenly spaced too, but is soon over. */
const FEWEST_EVEN = { gaps: 5, spanMs: 5 * HOUR_MS };
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];

/** A time of day, from midnight, and the days that it is kept on. Monday is 0. */
export interface Slot {
  time: number;
  weekdays: number[];
}

export interface Rhythm {
  /** Empty for a job that keeps to an interval and not to the clock. */
  slots: Slot[];
  /** The usual time between two starts. */
  gapMs: number;
  /** The first start that it was learnt from. */
  since: number;
  zone: string;
}

/** When a job is due, if its starts, earliest first, are regular enough to tell. */
export function rhythmOf(allStarts: readonly number[], zone: string): Rhythm | null {
  const latest = allStarts.at(-1) ?? 0;
  const starts = allStarts.filter(
    (at, index) => at > latest - RHYTHM_WINDOW_MS && at - (allStarts[index - 1] ?? 0) > BURST_MS,
  );
  const gaps = starts.slice(1).map((at, index) => at - (starts[index] as number));
  const [since, gapMs] = [starts[0], median(gaps)];
  if (since === undefined || gapMs === null) return null;
  const offsetAt = offsetsBetween(since, latest, zone);
  const slots = slotsOf(
    starts.map((at) => at + offsetAt(at)),
    driftOf(gapMs),
  );
  return slots.length > 0 || isEven(gaps, gapMs) ? { slots, gapMs, since, zone } : null;
}

/** When it was due between one start and the next, or the present, and had not started in time. */
export function missedBetween(rhythm: Rhythm, start: number, next: number): number[] {
  const { slots, gapMs, since, zone } = rhythm;
  const [from, to] = [start + driftOf(gapMs), next - Math.min(MOST_GRACE_MS, gapMs / 2)];
  if (start < since || to <= from) return [];
  if (slots.length === 0)
    return Array.from({ length: (to - start) / gapMs }, (_, index) => start + (index + 1) * gapMs);
  const offsetAt = offsetsBetween(from - 2 * DAY_MS, to + 2 * DAY_MS, zone);
  return daysFrom(Math.floor(from / DAY_MS) - 1, Math.floor(to / DAY_MS) + 1)
    .flatMap((day) =>
      slots.flatMap(({ time, weekdays }) => (weekdays.includes(weekdayOf(day)) ? day * DAY_MS + time : [])),
    )
    .map((wall) => wall - offsetAt(wall - offsetAt(wall)))
    .filter((at) => at > from && at <= to);
}

const driftOf = (gapMs: number): number => Math.min(MOST_DRIFT_MS, gapMs / 3);
/** 1970 began on a Thursday. */
const weekdayOf = (day: number): number => (day + 3) % 7;
const daysFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function offsetsBetween(from: number, to: number, zone: string): (at: number) => number {
  const periods = offsetPeriods(from, to, zone);
  return (at) => periods.find((period) => period.from <= at)?.offsetMs ?? 0;
}

function isEven(gaps: readonly number[], gapMs: number): boolean {
  const even = gaps.filter((gap) => Math.abs(gap - gapMs) <= 0.1 * gapMs).length;
  const isLongEnough = even >= FEWEST_EVEN.gaps && even * gapMs >= FEWEST_EVEN.spanMs;
  return isLongEnough && even >= 0.8 * gaps.length && gaps.every((gap) => gap < 3.5 * gapMs);
}

/** `starts` are as a wall clock shows them. There are no slots unless they account for most of them. */
function slotsOf(starts: readonly number[], driftMs: number): Slot[] {
  const [first, last] = [starts[0] as number, starts.at(-1) as number];
  const slots: Slot[] = [];
  let [left, explained] = [starts, 0];
  for (let anchor = left.at(-1); anchor !== undefined; anchor = left.at(-1)) {
    const lagOf = (at: number): number => at - anchor - Math.round((at - anchor) / DAY_MS) * DAY_MS;
    const members = left.filter((at) => Math.abs(lagOf(at)) <= driftMs);
    left = left.filter((at) => Math.abs(lagOf(at)) > driftMs);
    const time = (anchor + (median(members.slice(-5).map(lagOf)) ?? 0)) % DAY_MS;
    const weekdays = weekdaysOf(
      new Set(members.map((at) => Math.round((at - time) / DAY_MS))),
      daysFrom(Math.ceil((first - driftMs - time) / DAY_MS), Math.floor((last + driftMs - time) / DAY_MS)),
    );
    if (!weekdays) continue;
    slots.push({ time, weekdays });
    explained += members.length;
  }
  return explained >= 0.7 * starts.length ? slots.sort((a, b) => a.time - b.time) : [];
}

/** The weekdays on which a time is kept, given the days that it was and those that it could have been. */
function weekdaysOf(hits: ReadonlySet<number>, days: readonly number[]): number[] | null {
  const hitsAmong = (some: readonly number[]): number => some.filter((day) => hits.has(day)).length;
  const ranOnWeekend = [...hits].some((day) => weekdayOf(day) >= 5);
  const weekdays = EVERY_DAY.filter((weekday) => {
    const alike = days.filter((day) => weekdayOf(day) === weekday);
    if (alike.length > 1) return hitsAmong(alike) >= alike.length / 2;
    // One absence proves no day of rest. But a job that has only run on working days may well rest at the weekend.
    return weekday < 5 || ranOnWeekend;
  });
  const due = days.filter((day) => weekdays.includes(weekdayOf(day)));
  const kept = hitsAmong(due);
  const isKept = kept >= Math.max(FEWEST_HITS, 0.75 * due.length, 0.8 * hits.size);
  return isKept && hitsAmong(due.slice(-2)) > 0 ? weekdays : null;
}
