import { expect, test } from "vitest";
import { statedLines } from "./stated-lines";

test.each([
  ["big.log has 900 lines. Read a range.", 900],
  ["The limit is 500 lines, and this file has 12,400 lines", 12_400],
  ["Ce fichier fait 1 200 lignes (limite : 500 lignes)", 1200],
  ["Refused part-1 900 lines", 900],
  ["A 2400-line file: read 100 lines at a time", 2400],
  ["Files over 500 lines must be read in parts", null],
  ["Too large: read at most 200 lines", null],
  ["File too large", null],
])("%s", (refusal, lines) => {
  expect(statedLines(refusal)).toBe(lines);
});
