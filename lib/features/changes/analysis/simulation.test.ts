import { describe, expect, test } from "vitest";
import { verdictRates } from "@/test/skewed-days";

const TRIALS = 1000;

const SHAPES = {
  "runs vary most": { spread: 1, daySpread: 0.4, busySpread: 0.5 },
  "days vary most": { spread: 0.5, daySpread: 0.8, busySpread: 0.5 },
  "a few days hold most runs": { spread: 1, daySpread: 0.6, busySpread: 1.2 },
  "the other side has 28 days": { spread: 0.5, daySpread: 0.8, busySpread: 0, after: { days: 28, runs: 400 } },
};

describe.each(Object.entries(SHAPES))("with no real effect, where %s", (_, shape) => {
  test.for([
    [3, 45],
    [5, 75],
    [7, 100],
    [14, 200],
    [28, 400],
  ])("on %i days and %i runs, at most 7 verdicts in 100 are lower or higher", async ([days, runs], { annotate }) => {
    const { lower, higher } = verdictRates({ ...shape, days, runs }, 1, TRIALS);
    await annotate(`${(100 * (lower + higher)).toFixed(1)}%`);
    expect(lower + higher).toBeLessThanOrEqual(0.07);
  });
});

test("a halving, with 14 days and 200 runs a side, is found at least 80% of the time", async ({ annotate }) => {
  const { lower, higher } = verdictRates({ ...SHAPES["runs vary most"], days: 14, runs: 200 }, 0.5, TRIALS);
  await annotate(`${(100 * lower).toFixed(1)}%`);
  expect(lower).toBeGreaterThanOrEqual(0.8);
  expect(higher).toBe(0);
});
