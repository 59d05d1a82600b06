import { expect, test } from "vitest";
import { readNumber, readWholeNumber } from "./numbers";

test.each(["150000", "150 000", "150\u202f000", "150,000", "150.000", "150'000", "150k", " 150 K ", "0.15M", "0,15 M"])(
  "the count %s is 150000",
  (text) => expect(readWholeNumber(text)).toBe(150_000),
);

test.each(["", "k", ".", "1,5", "-3", "1e3", "0x10", "15 00", "1,500,00", "12abc", "9".repeat(30)])(
  "%j is no count",
  (text) => expect(readWholeNumber(text)).toBeNaN(),
);

test.each([
  ["0,4", 0.4, 0.4],
  ["0.4", 0.4, 0.4],
  [".5", 0.5, 0.5],
  ["0,375", 0.375, 0.375],
  ["1.125", 1.125, 1.125],
  ["1,500", 1500, 1.5],
  ["1,500,000", 1_500_000, 1_500_000],
  ["1,234.5", 1234.5, 1234.5],
  ["1.234,5", 1234.5, 1234.5],
  ["1 234,5 $", 1234.5, 1234.5],
  ["$1.1k", 1100, 1100],
])("%s is %d in English and %d in French", (text, english, french) => {
  expect([readNumber(text, ","), readNumber(text, "")]).toEqual([english, french]);
});
