import { expect, it } from "vitest";
import { tierBelow } from "./tiers";

it.each([
  ["claude-fable-5-1", "claude-opus-5-6"],
  ["us.anthropic.claude-opus-4-1-20250805-v1:0", "claude-sonnet-4-6"],
  ["claude-sonnet-4-20250514", "claude-haiku-4-5"],
  ["gpt-5", "gpt-5-mini"],
  ["gemini-2.5-pro", "gemini-2.5-flash"],
  ["gemini-2.5-flash", "gemini-2.5-flash-lite"],
  ["claude-haiku-4-5", null],
  ["gemini-2.5-flash-lite", null],
  ["gpt-99", null],
])("the tier below %s is %s", (model, below) => {
  expect(tierBelow(model)).toBe(below);
});
