import { afterAll, expect, test } from "vitest";
import { sumBy } from "@/lib/util/collections";
import { Sandbox } from "@/test/sandbox";
import { writeDemo } from "./write-demo";

const sandbox = new Sandbox();
const demo = writeDemo(sandbox.source, { lastDay: "2026-11-18", scale: 0.5 });

afterAll(() => sandbox.remove());

const report = (...args) => JSON.parse(sandbox.run("report", ...args, "--format", "json"));
const byKey = (rows, keyOf) => Object.fromEntries(rows.map((row) => [keyOf(row), row]));
const toTheCent = (row) => ({ ...row, cost_usd: expect.closeTo(row.cost_usd, 2) });

test("totals equal the generator's tally", () => {
  expect(report("totals")).toMatchObject([toTheCent(demo.totals)]);
});

test("so does each week", () => {
  expect(report("weekly")).toMatchObject(demo.weekly.map(toTheCent));
});

test("so does each agent's weekly median", () => {
  const keyOf = (row) => `${row.week} ${row.agent}`;
  const rows = report("weekly-agents");
  expect(rows).toHaveLength(demo.weeklyAgents.length);
  expect(byKey(rows, keyOf)).toMatchObject(byKey(demo.weeklyAgents, keyOf));
});

test("so does each session", () => {
  const keyOf = (row) => row.session;
  expect(byKey(report("sessions"), keyOf)).toMatchObject(byKey(demo.sessions.map(toTheCent), keyOf));
});

test.each(["skills", "mcp"])("so do the uses in the %s report", (name) => {
  const keyOf = (row) => row.name;
  const used = report(name).filter((row) => row.uses > 0);
  expect(used).toHaveLength(demo[name].length);
  expect(byKey(used, keyOf)).toMatchObject(byKey(demo[name], keyOf));
});

test("the ledger explains nearly every token", () => {
  const kinds = report("ledger");
  expect(sumBy(kinds, (kind) => kind.raw)).toBeCloseTo(demo.totals.raw, 0);
  expect(kinds.find(({ kind }) => kind === "unexplained").raw / demo.totals.raw).toBeLessThan(0.01);
});

test("the hub's prefix is as large as real ones, and the cut takes a third off", () => {
  const weeks = report("weekly-prefix", "--project", "hub", "--agent", "main");
  const before = weeks[0].median_prefix;
  const after = weeks.find(({ week }) => week >= demo.milestones.instructionsCut).median_prefix;
  expect(before).toBeLessThan(45_000);
  expect(after).toBeGreaterThan(25_000);
  expect(after / before).toBeCloseTo(2 / 3, 1);
});

test("it is untidy: two clients, an unpriced model, lost sub-agents, and agents on several models", () => {
  expect(report("totals", "--client", "codex")[0].unpriced_calls).toBeGreaterThan(0);
  expect(demo.missingAgents).toBeGreaterThan(0);
  expect(new Set(report("launches", "--agent", "Explore").map(({ model }) => model)).size).toBe(2);
});
