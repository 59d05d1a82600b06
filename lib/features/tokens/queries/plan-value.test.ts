import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { getPlanValues } from "./plan-value";

/** Sonnet's output costs $15 a million tokens. */
const spending = (day, cwd = "/home/ana/shop") =>
  new Transcript({ session: day, cwd, start: `${day}T09:00:00Z` })
    .user("Go")
    .call({ input: 0, write: 0, read: 0, output: 1e6 });

async function setUp() {
  const archive = archiveOf(spending("2026-03-22"), spending("2026-04-10"), spending("2026-04-11", "/home/ana/blog"));
  await archive.sync();
  const ask = (params, { today = "2026-06-01", prices = { "claude-code": 310 } } = {}) =>
    getPlanValues(archive.db, archive.filter(params), { planPrices: prices, currency: null }, today).map(
      ({ from, to, paid, usage }) => [from, to, paid.toFixed(2), usage.cost.toFixed(2)].join(" "),
    );
  return { archive, ask };
}

const APRIL = { from: "2026-04-01", to: "2026-04-30" };

test("a plan's price is shared over each month's days, from the first call and up to today", async () => {
  const { ask } = await setUp();
  expect(ask(APRIL)).toEqual(["2026-04-01 2026-04-30 310.00 30.00"]);
  expect(ask({ from: "2026-01-01", to: "2026-04-30" })).toEqual(["2026-03-22 2026-04-30 410.00 45.00"]);
  expect(ask(APRIL, { today: "2026-04-15" })).toEqual(["2026-04-01 2026-04-15 155.00 30.00"]);
});

test("a plan is set against no other client, no part of its account, and not several accounts", async () => {
  const { archive, ask } = await setUp();
  expect(ask(APRIL, { prices: { codex: 20 } })).toEqual([]);
  expect(ask({ ...APRIL, project: "shop" })).toEqual([]);

  const other = archiveOf(spending("2026-04-12"));
  archive.sources.push({ name: "other", folder: other.source, isNamed: true });
  await archive.sync();
  expect(ask(APRIL)).toEqual([]);
  expect(ask({ ...APRIL, "source-name": "other" })).toEqual(["2026-04-12 2026-04-30 196.33 15.00"]);
});
