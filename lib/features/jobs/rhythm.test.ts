import { expect, test } from "vitest";
import { Random } from "@/lib/util/random";
import { missedBetween, rhythmOf } from "./rhythm";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const at = (text) => Date.parse(text.length > 16 ? text : `${text}Z`);
const every = (step, first, count) => Array.from({ length: count }, (_, index) => at(first) + index * step);
const onWeekdays = (starts, offset = 0) => starts.filter((start) => new Date(start + offset).getUTCDay() % 6 !== 0);
const inHours = (starts) => starts.filter((start) => (start % DAY) / HOUR >= 9 && (start % DAY) / HOUR <= 17);

function firstDue(starts, zone = "UTC") {
  const rhythm = rhythmOf(starts, zone);
  return rhythm && missedBetween(rhythm, starts.at(-1), starts.at(-1) + 9 * DAY)[0];
}

// 2026-10-05 is a Monday.
test.each([
  ["nightly", every(DAY, "2026-10-05T02:00", 3), "2026-10-08T02:00"],
  ["nightly, until a Friday", every(DAY, "2026-10-03T02:00", 14), "2026-10-17T02:00"],
  ["nightly, after a missed night", every(DAY, "2026-10-05T02:00", 9).toSpliced(6, 1), "2026-10-14T02:00"],
  ["nightly, after one Sunday off", every(DAY, "2026-10-05T02:00", 13).toSpliced(6, 1), "2026-10-18T02:00"],
  ["nightly, and once by hand", [...every(DAY, "2026-10-05T02:00", 9), at("2026-10-13T11:00")], "2026-10-14T02:00"],
  ["on weekdays, in its first week", every(DAY, "2026-10-05T02:00", 5), "2026-10-12T02:00"],
  ["on weekdays", onWeekdays(every(DAY, "2026-10-05T02:00", 19)), "2026-10-26T02:00"],
  ["weekly", every(7 * DAY, "2026-10-05T08:00", 3), "2026-10-26T08:00"],
  ["twice a day", every(12 * HOUR, "2026-10-05T08:00", 20), "2026-10-15T08:00"],
  ["hourly, since this morning", every(HOUR, "2026-10-05T02:00", 8), "2026-10-05T10:00"],
  ["hourly", every(HOUR, "2026-10-05T02:00", 24 * 20), "2026-10-25T02:00"],
  ["hourly, at the office", inHours(onWeekdays(every(HOUR, "2026-10-05T00:00", 24 * 12))), "2026-10-19T09:00"],
  ["every other day", every(2 * DAY, "2026-10-05T02:00", 9), "2026-10-23T02:00"],
  [
    "moved to the evening",
    [...every(DAY, "2026-09-15T02:00", 20), ...every(DAY, "2026-10-05T20:00", 8)],
    "2026-10-13T20:00",
  ],
])("a job that runs %s is next due in time", (_, starts, due) => {
  expect(new Date(firstDue(starts))).toEqual(new Date(at(due)));
});

test("weekdays and hours are those of the user's zone", () => {
  const auckland = onWeekdays(every(DAY, "2026-10-05T06:00+13:00", 12), 13 * HOUR);
  expect(firstDue(auckland, "Pacific/Auckland")).toBe(at("2026-10-19T06:00+13:00"));
  expect(firstDue(every(DAY, "2026-10-15T04:00+02:00", 10), "Europe/Paris")).toBe(at("2026-10-25T04:00+01:00"));
});

test("a schedule in UTC misses nothing when the user's clocks change", () => {
  const starts = every(DAY, "2026-10-12T05:00", 25);
  for (let count = 3; count < starts.length; count++) {
    expect(missedBetween(rhythmOf(starts.slice(0, count), "Europe/Paris"), starts[count - 1], starts[count])).toEqual(
      [],
    );
  }
});

test("starts on either side of midnight are one time", () => {
  const random = new Random(1);
  const starts = every(DAY, "2026-10-05T00:00", 20).map((start) => start + random.between(-20 * MINUTE, 20 * MINUTE));
  expect(Math.abs(firstDue(starts) - at("2026-10-25T00:00"))).toBeLessThan(20 * MINUTE);
});

test("trials in a row, and runs at any hour, have no rhythm", () => {
  expect(firstDue(every(15 * MINUTE, "2026-10-05T10:00", 12))).toBeNull();
  const random = new Random(2);
  for (let job = 0; job < 300; job++) {
    const starts = Array.from(
      { length: random.between(6, 200) },
      () => at("2026-10-05T00:00") + random.between(0, 30 * DAY),
    );
    expect(rhythmOf(starts.sort(), "UTC")).toBeNull();
  }
});
