import { expect, test } from "vitest";
import { sumBy } from "@/lib/util/collections";
import { compareRates, rateOf } from "./success";

const near = (low, high) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });

// From Newcombe's two papers in Statistics in Medicine 17 (1998).
test("agrees with the published intervals", () => {
  expect(rateOf(81, 263)).toMatchObject(near(0.2535, 0.3682));
  expect(rateOf(0, 20)).toMatchObject(near(0, 0.2005));
  expect(compareRates(rateOf(48, 80), rateOf(56, 70))).toMatchObject({ ...near(0.0428, 0.3422), verdict: "higher" });
  expect(compareRates(rateOf(9, 10), rateOf(3, 10))).toMatchObject({ ...near(-0.8387, -0.1013), verdict: "lower" });
});

/** The chance of each number of passes. */
function binomial(sessions, rate) {
  if (sessions === 0) return [1];
  const fewer = binomial(sessions - 1, rate);
  return [...fewer, 0].map((chance, passed) => chance * (1 - rate) + (fewer[passed - 1] ?? 0) * rate);
}

test("equal rates get a verdict less than one time in twenty, however few the sessions", () => {
  const sizes = [1, 2, 3, 4, 5, 8, 12, 30];
  for (const [a, b] of sizes.flatMap((one) => sizes.map((other) => [one, other]))) {
    for (const rate of [0.5, 0.7, 0.9]) {
      const wrong = binomial(a, rate).flatMap((first, inA) =>
        binomial(b, rate).map((second, inB) =>
          compareRates(rateOf(inA, a), rateOf(inB, b)).verdict === "unclear" ? 0 : first * second,
        ),
      );
      expect(sumBy(wrong, Number), `${a} against ${b} at ${rate}`).toBeLessThan(0.05);
    }
  }
});
