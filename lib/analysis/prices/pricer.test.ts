import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { createPricer } from "./pricer";

/** Input, 5-minute write, 1-hour write, read and output, in dollars per million tokens. */
function listPrice(model, { day = "2026-12-28", own = {}, ...call } = {}) {
  const ordinary = { context: 1000, speed: "standard", regional: false };
  const rates = createPricer(own)({ model, at: Date.parse(day), ...ordinary, ...call });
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
  ["anthropic.claude-haiku-4-5-20251001-v1:0", [1.1, 1.375, 2.2, 0.11, 5.5]],
  ["global.anthropic.claude-opus-4-6-v1", [5, 6.25, 10, 0.5, 25]],
  ["eu.anthropic.claude-opus-5-6", [4.4, 5.5, 8.8, 0.22, 22]],
  ["claude-sonnet-4-5@20250929", [3, 3.75, 6, 0.3, 15]],
  ["anthropic/claude-4-6-sonnet", [3, 3.75, 6, 0.3, 15]],
  ["anthropic--claude-4.6-opus", [5, 6.25, 10, 0.5, 25]],
  ["gpt-6.2-astra", [8, 10, 10, 0.4, 40]],
  ["openai.gpt-5.5", [5.5, 5.5, 5.5, 0.55, 33]],
  ["global.openai.gpt-6-sol", [2, 2.5, 2.5, 0.2, 10]],
  ["gemini-3-flash", [0.5, 0.5, 0.5, 0.05, 3]],
  ["moonshotai/kimi-k2.5", [0.6, 0.6, 0.6, 0.1, 3]],
  ["glm-5.3", [1.4, 1.4, 1.4, 0.26, 4.4]],
  ["gpt-6.3-astra", null],
  ["auto", null],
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
  expect(listPrice("claude-opus-4-8", { speed: "fast", regional: true })).toEqual([11, 13.75, 22, 1.1, 55]);
  expect(listPrice("claude-opus-4-1", { regional: true })[0]).toBe(15);
  expect(listPrice("claude-opus-5-6", { speed: "fast" })).toBeNull();
});

test.each([
  ["gpt-6-sol", "fast", 4],
  ["gpt-6.2-sol", "fast", 4],
  ["gpt-5.5", "fast", 12.5],
  ["claude-fable-5-2", "fast", 16],
  ["gpt-5.3-codex", "flex", 0.875],
])("%s at the speed %s", (model, speed, input) => {
  expect(listPrice(model, { speed })[0]).toBe(input);
});

test.each([
  ["2026-08-10T07:00Z", 0.435],
  ["2026-10-06T05:59Z", 0.66],
  ["2026-10-06T06:00Z", 1.32],
  ["2026-10-06T10:00Z", 0.66],
  ["2026-10-10T07:00Z", 0.66],
])("DeepSeek's peak hours, on working days since they began: %s", (day, input) => {
  expect(listPrice("deepseek-v4-pro", { day })[0]).toBe(input);
});

test.each([
  ["openai", "standard", {}],
  ["openai", "fast", { service_tier: "priority" }],
  ["openai", "flex", { service_tier: "flex" }],
  ...["deepseek", "moonshotai", "minimax", "zai", "x-ai", "aws"].map((provider) => [provider, "standard", {}]),
])("%s, %s: each model costs what the library works out", (providerId, speed, priceContext) => {
  const day = "2026-12-28T07:00Z";
  const isSold = ({ price_variants = [] }) =>
    speed === "standard" || price_variants.some(({ when }) => when.service_tier === priceContext.service_tier);
  const options = { providerId, priceContext, timestamp: new Date(day) };
  const ids = findProvider({ providerId })
    .models.filter(isSold)
    .map(({ id }) => id.replace("regional.", "us."));
  const known = ids.filter((id) => listPrice(id) && calcPrice({}, id, options));
  const ours = known.map((id) => [id, listPrice(id, { day, speed })[4]]);
  const theirs = known.map((id) => [id, expect.closeTo(calcPrice({ output_tokens: 1e6 }, id, options).total_price, 6)]);
  expect(known.length).toBeGreaterThan(3);
  expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(theirs));
});

test("a model priced like another takes its tiers and premiums, only where the list is silent", () => {
  const own = { "gpt-6.3-astra": { like: "gpt-6.2-astra" }, "claude-opus-5-6": { like: "claude-opus-5" } };
  expect(listPrice("gpt-6.3-astra", { own, speed: "fast", context: 300_000 })[0]).toBe(32);
  expect(listPrice("claude-opus-5-6", { own })[0]).toBe(4);
  expect(listPrice("claude-opus-5-6", { own, speed: "fast" })[0]).toBe(10);
});

test("Bedrock's region is read from the model that was asked for", async () => {
  const transcript = new Transcript().call({ model: "claude-opus-5-6", input: 1e6, write: 0, read: 0, output: 0 });
  transcript.lines.at(-1).requestedModel = "eu.anthropic.claude-opus-5-6";
  expect((await archiveOf(transcript).totals()).cost_usd).toBeCloseTo(4.4);
});

test("a price in the settings reprices history", async () => {
  const archive = archiveOf(new Transcript().call({ model: "in-house", input: 1e6, write: 0, read: 0, output: 1e6 }));
  expect(await archive.totals()).toMatchObject({ unpriced_calls: 1, cost_usd: 0 });
  archive.settings.prices = { "in-house": { input: 1, write5m: 0, write1h: 0, read: 0, output: 4 } };
  expect(await archive.totals()).toMatchObject({ unpriced_calls: 0, cost_usd: 5 });
});
