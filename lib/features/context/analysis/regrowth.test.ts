import { expect, it } from "vitest";
import { regrowthOf } from "./regrowth";

/** Five runs at each size. */
const runsAt = (...sizes) => sizes.flatMap((size) => Array(5).fill(size)).map((prefix, at) => ({ at, prefix }));

it("finds a prefix that was cut and has grown since", () => {
  expect(regrowthOf(runsAt(28_000, 30_000, 20_000, 22_000, 25_000))).toEqual({
    before: 30_000,
    low: 20_000,
    lowAt: 10,
    now: 25_000,
  });
});

it.each([
  ["only grew", runsAt(20_000, 25_000, 30_000)],
  ["stayed down", runsAt(30_000, 20_000, 20_900)],
  ["was cut again", runsAt(30_000, 20_000, 26_000, 20_000)],
  ["moved by under 5%", runsAt(60_000, 58_000, 60_000)],
  [
    "dipped for two runs only",
    runsAt(30_000, 30_000, 30_000).map((run) => ([6, 7].includes(run.at) ? { ...run, prefix: 9 } : run)),
  ],
  ["has too few runs to tell", runsAt(30_000, 20_000, 30_000).slice(1)],
  ["has no run", []],
])("says nothing of one that %s", (_, runs) => {
  expect(regrowthOf(runs)).toBeNull();
});
