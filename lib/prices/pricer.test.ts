import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { createPricer } from "./pricer";

/** Input, 5-minute write, 1-hour write, read and output, in dollars per million tokens. */
function listPrice(model, { day = "2026-12-28", context = 1000, fast = false, usOnly = false } = {}) {
  const rates = createPricer({})({ model, at: Date.parse(day), context, fast, usOnly });
  return rates && Object.values(rates).map((rate) => Number((rate * 1e6).toPrecision(10)));
}

test.each([
  ["claude-opus-5-6", [4, 5, 8, 0.2, 20]],
  ["claude-sonnet-5-6", [2, 2.5, 4, 0.1, 10]],
  ["claude-opus-5-5[1m]", [4, 5, 8, 0.2, 20]],
  ["claude-opus-5", [5, 6.25, 10, 0.5, 25]],
  ["claude-fable-5-1", [10, 12.5, 20, 0.25, 50]],
  ["claude-mythos-5", [10, 12.5, 20, 1, 50]],
  ["claude-opus-4-20250514", [15, 18.75, 30, 1.5, 75]],
  ["claude-3-5-haiku-20241022", [0.8, 1, 1.6, 0.08, 4]],
  ["claude-haiku-4.5", [1, 1.25, 2, 0.1, 5]],
  ["anthropic.claude-haiku-4-5-20251001-v1:0", [1, 1.25, 2, 0.1, 5]],
  ["global.anthropic.claude-opus-4-6-v1", [5, 6.25, 10, 0.5, 25]],
  ["eu.anthropic.claude-opus-5-6", [4.4, 5.5, 8.8, 0.22, 22]],
  ["claude-sonnet-4-5@20250929", [3, 3.75, 6, 0.3, 15]],
  ["anthropic/claude-4-6-sonnet", [3, 3.75, 6, 0.3, 15]],
  ["anthropic--claude-4.6-opus", [5, 6.25, 10, 0.5, 25]],
  ["claude-opus-5-9", null],
  ["claude-sonnet-4-5-mini", null],
  ["sonnet", null],
  ["constructor", null],
])("%s", (model, expected) => {
  expect(listPrice(model)).toEqual(expected);
});

test("a long prompt moves the whole call to the higher tier, while that tier exists", () => {
  expect(listPrice("claude-sonnet-4-20250514", { context: 200_000 })[0]).toBe(3);
  expect(listPrice("claude-sonnet-4-20250514", { context: 200_001 })).toEqual([6, 7.5, 12, 0.6, 22.5]);
  expect(listPrice("claude-haiku-5-5", { context: 100_001 })).toEqual([0.5, 0.625, 1, 0.05, 2.5]);
  expect(listPrice("claude-opus-4-6", { context: 300_000, day: "2026-03-12" })[0]).toBe(10);
  expect(listPrice("claude-opus-4-6", { context: 300_000, day: "2026-03-13" })[0]).toBe(5);
});

test("fast mode and inference in the United States stack, where their price is known", () => {
  expect(listPrice("claude-opus-4-8", { fast: true, usOnly: true })).toEqual([11, 13.75, 22, 1.1, 55]);
  expect(listPrice("claude-opus-4-5", { usOnly: true })[0]).toBe(5);
  expect(listPrice("claude-opus-5-6", { fast: true })).toBeNull();
});

test("a price in the settings reprices history", async () => {
  const archive = archiveOf(new Transcript().call({ model: "in-house", input: 1e6, write: 0, read: 0, output: 1e6 }));
  expect(await archive.totals()).toMatchObject({ unpriced_calls: 1, cost_usd: 0 });
  archive.settings.prices = { "in-house": { input: 1, write5m: 0, write1h: 0, read: 0, output: 4 } };
  expect(await archive.totals()).toMatchObject({ unpriced_calls: 0, cost_usd: 5 });
});
