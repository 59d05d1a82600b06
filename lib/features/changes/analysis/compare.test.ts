import { expect, test } from "vitest";
import { verdictRates } from "@/test/skewed-days";
import { compare } from "./compare";
import { factorsOf, signsOf } from "./factors";
import { equalPeriods } from "./periods";
import { repeatabilityOf, runsNeeded } from "./repeatability";
import { jumpsOf, switchesOf } from "./shifts";
import { studentQuantile } from "./student";

const DAYS = [
  [90, 100, 130],
  [80, 120],
  [95, 105, 110],
  [70, 140],
  [100, 101],
];
const scaled = (factor, days = DAYS) => days.map((day) => day.map((size) => size * factor));

test("gives exact medians and quartiles, and the same interval every time", () => {
  const found = compare(DAYS, scaled(0.5));
  expect(found.before).toMatchObject({ count: 12, clusters: 5, p25: 93.75, median: 100.5, p75: 112.5 });
  expect(found).toMatchObject({ ratio: 0.5, verdict: "lower", growthNeeded: null });
  expect(compare(DAYS, scaled(0.5))).toEqual(found);
  expect(compare(scaled(0.5), DAYS).verdict).toBe("higher");
});

test.each([
  ["two days", DAYS.slice(0, 2)],
  ["one day that holds nearly all the runs", [Array(100).fill(100), [100], [100], [100]]],
])("%s give a ratio, but no verdict however large it is", (_, days) => {
  expect(compare(days, scaled(0.01))).toMatchObject({ ratio: expect.any(Number), interval: null, verdict: "unclear" });
});

test("an empty side gives no ratio", () => {
  expect(compare(DAYS, [[]])).toMatchObject({ after: null, ratio: null, interval: null, verdict: "unclear" });
});

test("a constant that drifts by a few tokens is no change, and needs no more data", () => {
  const constant = (size) => Array(10).fill([size, size]);
  expect(compare(constant(20_000), constant(20_010))).toMatchObject({ verdict: "unclear", growthNeeded: 1 });
  expect(compare(constant(20_000), constant(21_000)).verdict).toBe("higher");
});

test("the data that it asks for settles a difference of the size seen", () => {
  const noisy = [
    [50, 60],
    [100, 90],
    [200, 150],
    [80, 120],
    [140, 70],
    [65, 180],
  ];
  const { verdict, growthNeeded } = compare(noisy, scaled(0.8, noisy));
  const grown = Array(Math.ceil(growthNeeded)).fill(noisy).flat();
  expect([verdict, compare(grown, scaled(0.8, grown)).verdict]).toEqual(["unclear", "lower"]);
});

test.each([
  [2, 4.303],
  [4, 2.776],
  [13, 2.16],
  [60, 2],
])("Student's percentile at %i degrees is the tables' %f", (degrees, value) => {
  expect(Math.abs(studentQuantile(degrees) / value - 1)).toBeLessThan(0.01);
});

test("periods are as long as the shorter side allows", () => {
  const data = { first: "2026-03-01", last: "2026-03-14" };
  expect(equalPeriods("2026-03-11", data, 28)).toEqual({
    days: 4,
    before: { from: "2026-03-07", to: "2026-03-10" },
    after: { from: "2026-03-11", to: "2026-03-14" },
    stop: null,
  });
  const lengths = [
    ["2026-03-03", 28],
    ["2026-03-08", 5],
    ["2026-03-01", 28],
    ["2026-03-15", 28],
  ];
  expect(lengths.map(([at, most]) => equalPeriods(at, data, most)?.days)).toEqual([2, 5, undefined, undefined]);
});

test("the coefficient of variation is the sample deviation over the mean, pooled over both sets", () => {
  const found = repeatabilityOf([[90], [100], [110]], [[40], [50], [60]]);
  expect([found.before, found.after]).toEqual([0.1, 0.2]);
  expect(found.pooled).toBeCloseTo(Math.sqrt(0.025));
  expect(found.needs[0]).toMatchObject({ ratio: 0.5, isSeen: true });
  expect(repeatabilityOf([[1]], [[2]])).toBeNull();
});

test("the runs needed find the difference about four times in five", () => {
  const runs = runsNeeded(0.25, 0.8);
  const design = { days: runs, runs, spread: Math.sqrt(Math.log(1 + 0.25 ** 2)), daySpread: 0, busySpread: 0 };
  expect(verdictRates(design, 0.8, 400).lower).toBeCloseTo(0.8, 1);
});

const series = (values) => values.map((value, index) => ({ day: `day ${index}`, value }));

test("a switch must last, and a jump must stand clear of the days around it", () => {
  expect(switchesOf(series([..."aabaabbb"]))).toEqual([{ day: "day 5", from: "a", to: "b" }]);
  const thousands = (sizes) => jumpsOf(series(sizes.map((size) => size * 1000)));
  expect(thousands([20, 21, 20, 20, 30, 31, 30])).toEqual([{ day: "day 4", from: 20_000, to: 30_000 }]);
  expect(thousands([20, 21, 22, 23, 24, 25, 26, 27])).toEqual([]);
  expect(thousands([20, 20, 20, 40, 20, 20, 20])).toEqual([]);
});

test("flags a mix that changed hands, and a sign only if chance would not explain its rise", () => {
  const side = (opus, errors, interrupts) => ({
    mixes: {
      agent: [],
      project: [],
      version: [],
      model: [
        { name: "opus", weight: opus },
        { name: "haiku", weight: 100 - opus },
      ],
    },
    unproven: { count: 1, total: 100 },
    signs: {
      toolErrors: { count: errors, total: 1000 },
      interruptions: { count: interrupts, total: 50 },
      repeatedReads: { count: 0, total: 0 },
    },
  });
  const [before, after] = [side(25, 20, 1), side(75, 60, 3)];
  expect(factorsOf(before, after)).toEqual([
    { kind: "model", name: "opus", before: 0.25, after: 0.75, hasMoved: true },
    { kind: "unproven", name: null, before: 0.01, after: 0.01, hasMoved: false },
  ]);
  expect(signsOf(before, after).map(({ hasRisen }) => hasRisen)).toEqual([true, false, false]);
});
