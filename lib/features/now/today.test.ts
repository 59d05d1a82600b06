import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { getToday } from "./today";

const NOON = Date.parse("2026-10-20T12:00:00+02:00");

/** Output costs $15 a million tokens. */
function spending(day, time, dollars, model = undefined) {
  const start = `2026-10-${day}T${time}:00+02:00`;
  const counts = { input: 0, write: 0, read: 0, output: (dollars / 15) * 1_000_000 };
  return new Transcript({ session: start, start }).user("Go.").call({ ...counts, model });
}

const FIVE_DAYS = [12, 13, 14, 16, 19].flatMap((day, index) => [
  spending(day, "09:00", 3 * (index + 1)),
  spending(day, "23:30", 30),
]);

async function todayWith(...transcripts) {
  const archive = archiveOf(...transcripts);
  await archive.sync();
  return getToday(archive.db, "Europe/Paris", NOON);
}

test("a usual day is the median of the days with calls, whole and up to this hour", async () => {
  const { usage, usual, unit, hours } = await todayWith(...FIVE_DAYS, spending(20, "00:30", 75));
  expect([usage.cost, unit]).toEqual([expect.closeTo(75), "cost"]);
  expect(usual).toEqual({ days: 5, whole: expect.closeTo(39), byNow: expect.closeTo(9) });
  expect(hours).toHaveLength(25);
  expect([0, 1, 13, 14].map((hour) => hours[hour].today)).toEqual([0, expect.closeTo(75), expect.closeTo(75), null]);
  expect(hours[24].usual).toBeCloseTo(39);
});

test("four days make no usual day, and an empty archive none", async () => {
  expect((await todayWith(...FIVE_DAYS.slice(2))).usual).toBeNull();
  expect(await todayWith()).toMatchObject({ usual: null, usage: { calls: 0 } });
});

test("a few unpriced calls make costs a lower bound, and many make tokens the measure", async () => {
  const unpriced = (day) => spending(day, "10:00", 15, "mystery-1");
  expect(await todayWith(...FIVE_DAYS, unpriced(19))).toMatchObject({ unit: "cost", isLowerBound: true });
  expect(await todayWith(...FIVE_DAYS, unpriced(20))).toMatchObject({ unit: "billable", usual: { whole: 2_600_000 } });
});
