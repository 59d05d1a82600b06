import { expect, test } from "vitest";
import { limitOf } from "./money";

const euro = (perDollar) => ({ code: "EUR", perDollar });

test.each([
  ["dollars stay dollars in any currency", { amount: 100 }, euro(0.5), 100],
  ["euros follow the euro's rate", { amount: 100, currency: euro(0.8) }, euro(0.5), 200],
  ["euros keep their own rate among pounds", { amount: 100, currency: euro(0.8) }, { code: "GBP", perDollar: 2 }, 125],
  ["euros keep their own rate among dollars", { amount: 100, currency: euro(0.8) }, null, 125],
  ["tokens have no rate", { unit: "raw", amount: 100, currency: euro(0.8) }, euro(0.5), 100],
])("%s", (_, budget, display, limit) => {
  expect(limitOf({ unit: "cost", ...budget }, display)).toBe(limit);
});
