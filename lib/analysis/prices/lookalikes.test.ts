import { expect, test } from "vitest";
import { lookalikes } from "./lookalikes";

test.each([
  ["gpt-6.3-astra", "gpt-6.2-astra"],
  ["openai.gpt-7-sol", "gpt-6.2-sol"],
  ["claude-sonnet-9-9", "claude-sonnet-5-6"],
  ["gpt-next-preview", "gpt-6.2-astra"],
  ["codex-auto-review", "gpt-5.3-codex"],
])("%s is first offered the price of %s", (model, first) => {
  expect(lookalikes(model, 10)[0]).toBe(first);
});

test("a name like no other still gets a choice", () => {
  expect(lookalikes("zzz", 10)).toHaveLength(10);
});
