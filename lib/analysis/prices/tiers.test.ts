import { expect, it } from "vitest";
import { createPricer } from "./pricer";
import { cheaperModel } from "./tiers";

const below = (calls, prices = {}) =>
  cheaperModel(
    Object.entries(calls).map(([model, calls]) => ({ model, calls })),
    createPricer(prices),
  );

it.each([
  ["claude-fable-5-1", "claude-opus-5-6"],
  ["us.anthropic.claude-opus-4-1-20250805-v1:0", "claude-sonnet-5-6"],
  ["claude-sonnet-4-20250514", "claude-haiku-5-5"],
  ["claude-haiku-4-5", "claude-haiku-5-5"],
  ["claude-haiku-5-5", null],
  ["gpt-6-astra", "gpt-6.2-sol"],
  ["gpt-5.5", "gpt-6.1-terra"],
  ["gpt-5.3-codex", "gpt-6.1-terra"],
  ["gpt-5.4-mini", "gpt-6-luna"],
  ["gemini-3.1-pro-preview", "gemini-3.8-flash"],
  // The newer Flash models cost more for input.
  ["gemini-2.5-pro", "gemini-3-flash-preview"],
  ["gemini-2.5-flash-lite", null],
  ["deepseek-v4-pro", "deepseek-v4.1-flash"],
  ["glm-5.3", "glm-5.3-flash"],
  ["qwen3.7-max", "qwen3.7-plus"],
  ["gpt-99", null],
])("below %s is %s", (model, cheaper) => {
  expect(below({ [model]: 1 })).toBe(cheaper);
});

it("is never dearer than a model in usual use, whatever a stray call ran on", () => {
  expect(below({ "claude-opus-4-7": 10, "claude-haiku-4-5": 8 })).toBe("claude-haiku-5-5");
  expect(below({ "claude-opus-4-7": 1, "claude-haiku-5-5": 50 })).toBe(null);
  expect(below({ "claude-opus-4-7": 50, "claude-haiku-4-5": 1 })).toBe("claude-sonnet-5-6");
});

it("is found for an unlisted model once the user has priced it", () => {
  expect(below({ "gpt-99-astra": 1 }, { "gpt-99-astra": { like: "gpt-6-astra" } })).toBe("gpt-6.2-sol");
});
