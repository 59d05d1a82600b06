import { expect, test } from "vitest";
import { about, formatFor } from "./format";

const en = formatFor("en", "America/New_York");
const fr = formatFor("fr", "Europe/Paris");
const spaced = (text) => text.replace(/\s/g, " ");

test.each([
  ["tokens", 111_400, "111k", "111 k"],
  ["tokens", 18_040_000_000, "18B", "18 Md"],
  ["tokens", 999_900, "1M", "1 M"],
  ["count", 35_000, "35,000", "35 000"],
  ["cost", 12.345, "$12.35", "12,35 $"],
  ["cost", 1234.5, "$1,235", "1 235 $"],
  ["cost", 0.001, "<$0.01", "<0,01 $"],
  ["percent", 0.618, "62%", "62 %"],
  ["percent", 0.996, "99.6%", "99,6 %"],
  ["percent", 0.0001, "<0.1%", "<0,1 %"],
  ["decimal", 2539.75, "2,540", "2 540"],
  ["times", 2.54, "2.5×", "2,5×"],
  ["duration", 1500, "1.5 s", "1,5 s"],
  ["duration", 59_700, "1 min", "1 min"],
  ["duration", 200_000, "3 min 20 s", "3 min 20 s"],
  ["duration", 7_500_000, "2 h 5 min", "2 h 5 min"],
  ["bytes", 1_230_000, "1.23 MB", "1,23 Mo"],
  ["cost", null, "–", "–"],
  ["percent", Number.NaN, "–", "–"],
])("%s %s reads %s and %s", (measure, value, english, french) => {
  expect(spaced(en.value(measure, value))).toBe(english);
  expect(spaced(fr.value(measure, value))).toBe(french);
});

test("only a fall to nothing reads -100%", () => {
  expect([-1, -0.99999, -0.996, -0.5, 0.05].map(en.change)).toEqual(["-100%", "-99.9%", "-99.6%", "-50%", "+5%"]);
});

test("a day belongs to no zone, and a moment to the reader's", () => {
  expect(en.day("2026-03-09")).toBe("Mar 9");
  expect(en.moment(Date.parse("2024-03-09T03:30Z"))).toBe("Mar 8, 2024, 10:30 PM");
  expect(en.moment(Date.now())).not.toMatch(/\d{4}/);
  expect(fr.time(Date.parse("2026-03-09T02:30Z"))).toBe("3:30");
});

test("a day has its year where the days around it span most of one", () => {
  expect(en.dayAmong("2026-07-20", ["2026-05-04", "2026-08-17"])).toBe("Jul 20");
  expect(en.dayAmong("2026-07-20", ["2025-06-02", "2026-08-17"])).toBe("Jul 20, 2026");
});

test("an estimate gets a ~, unless it is unknown or already a bound", () => {
  expect([1.5, 0.001, null].map((cost) => about(en.cost(cost)))).toEqual(["~$1.50", "<$0.01", "–"]);
  expect(about(en.cost(1.5), false)).toBe("$1.50");
});

test.each([
  ["en", "EUR", 0.92, 10, "€9.20"],
  ["fr", "EUR", 0.92, 1000, "920 €"],
  ["fr", "EUR", 0.92, 0.005, "<0,01 €"],
  ["en", "CAD", 1.4, 80, "CA$112"],
  ["en", "JPY", 150, 0.002, "¥0.30"],
])("in %s and %s at %s, $%s reads %s", (locale, code, perDollar, dollars, text) => {
  expect(spaced(formatFor(locale, "UTC", { code, perDollar }).cost(dollars))).toBe(text);
});

test("an axis follows the currency, and tokens do not", () => {
  const euros = formatFor("en", "UTC", { code: "EUR", perDollar: 0.8 });
  expect([euros.tick("cost", 62.5), euros.tick("raw", 1000)]).toEqual(["€50", "1k"]);
});

test("an axis of shares keeps its halves", () => {
  expect([0.025, 0.05, 0.125].map((share) => en.tick("percent", share))).toEqual(["2.5%", "5%", "12.5%"]);
});

test("French spells out the day of a sentence, and puts made-up names into words", () => {
  expect([fr.day("2026-12-01"), fr.day("2026-12-21"), en.day("2026-12-01")]).toEqual([
    "1er décembre",
    "21 décembre",
    "Dec 1",
  ]);
  expect(["main", "Explore", "constructor"].map(fr.agent)).toEqual([
    "Conversation principale",
    "Explore",
    "constructor",
  ]);
  expect(fr.name("branch", "main")).toBe("main");
});

test("a French date says 1er, and an English one does not", () => {
  expect([fr.date("2026-05-01"), fr.date("2026-05-11"), en.date("2026-05-01")]).toEqual([
    "1er mai 2026",
    "11 mai 2026",
    "May 1, 2026",
  ]);
  expect([fr.dates("2026-05-01", "2026-05-21"), fr.dates("2026-04-21", "2026-05-01")]).toEqual([
    "1er–21 mai 2026",
    "21 avr. – 1er mai 2026",
  ]);
  expect(en.dates("2026-05-01", "2026-05-21")).toBe("May 1 – 21, 2026");
});
