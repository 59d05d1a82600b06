import { expect, test } from "vitest";
import { patternOf } from "./patterns";

test.each([
  ["Digest for 2026-10-05.", "Digest for 2026-11-12T02:00:01Z."],
  ["Today is Monday, October 5th, 2026: go", "Today is Sunday, May 31st, 2027: go"],
  ["Now: Mon Oct  5 02:00:01 CEST 2026. Go", "Now: Sun Nov 15 02:00:01 AM CET 2026. Go"],
  ["Veille du lundi 1er août", "Veille du mardi 15 décembre".normalize("NFD")],
  ["Review PR #7 at 3fa9c01", "Review PR #1,204 at deadbee"],
  ["Run 0b7e5c1a-abcd-4def-beef-0123456789ab", "Run 9c1d2e3f-0a1b-4c2d-8e3f-aaaaaaaaaaaa"],
  ["Read logs/run_41.txt", "Read  logs/run_7.txt\r\n"],
  ["总结10月5日的新闻", "总结11月12日的新闻"],
])("%s has the pattern of %s", (one, other) => {
  expect(patternOf(one)).toBe(patternOf(other));
});

test.each([
  ["Write the digest", "Write the invoice"],
  ["Check the market", "Check the marketing"],
  ["总结5日的新闻", "总结5日的价格"],
  [`${"Follow the rules. ".repeat(100)}Translate.`, `${"Follow the rules. ".repeat(100)}Summarise.`],
])("other words are another pattern (%#)", (one, other) => {
  expect(patternOf(one)).not.toBe(patternOf(other));
});
