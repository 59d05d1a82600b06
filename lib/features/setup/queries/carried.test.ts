import { expect, test } from "vitest";
import { listings } from "@/db/schema/setup";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { deferredTools, instructionFile, sessionOn, skillListing } from "@/test/setup-lines";
import { costliestFirst } from "./carried";

const COLD = { input: 0, write: 5000, read: 0, output: 0 };
const WARM = { input: 0, write: 0, read: 5000, output: 0 };
const GROWN = { input: 0, write: 150, read: 5000, output: 0 };

const opened = (...names) =>
  new Transcript()
    .attachment(skillListing(...names))
    .user("Go")
    .call(COLD);
const named = (rows, name) => rows.find((row) => row.name === name);

test("a listing is written to the cache once, and read at each later call", async () => {
  const [row] = await archiveOf(opened("deploy").call(WARM).call(WARM)).report("skills");
  expect(row).toMatchObject({ name: "deploy", uses: 0, last_used: null, listing_tokens: 100, raw: 300, weighted: 145 });
  expect(row.cost_usd).toBeCloseTo((100 * (3.75 + 0.3 + 0.3)) / 1e6, 8);
});

test("a list sent again after a compaction takes the place of the first", async () => {
  const session = opened("deploy", "gone").call(WARM).compact().attachment(skillListing("deploy"));
  const rows = await archiveOf(session.call(GROWN).call(GROWN)).report("skills");
  expect([named(rows, "deploy").raw, named(rows, "gone").raw]).toEqual([400, 200]);
});

test("a compaction keeps what the context started with, and drops what came later", async () => {
  const session = opened("early").attachment({ ...skillListing("late"), isInitial: false });
  const rows = await archiveOf(session.call(GROWN).call(GROWN).compact().call(GROWN)).report("skills");
  expect([named(rows, "early").raw, named(rows, "late").raw]).toEqual([400, 200]);
});

test("a list sent again on resuming is carried twice, but keeps its size", async () => {
  const session = opened("deploy").attachment(skillListing("deploy")).user("More").call(GROWN);
  expect(await archiveOf(session).report("skills")).toMatchObject([{ raw: 300, listing_tokens: 100 }]);
});

test("a fork pays for the list that it copied at its own calls only", async () => {
  const origin = opened("deploy").call(WARM);
  const fork = origin.fork("session-2").user("Otherwise").call(GROWN);
  expect(await archiveOf(origin, fork).report("carriers")).toMatchObject([
    { session: "session-1", raw: 200 },
    { session: "session-2", raw: 100 },
  ]);
});

test("each call is charged on its own day", async () => {
  const archive = archiveOf(
    opened("deploy")
      .wait(24 * 60)
      .call(WARM)
      .call(WARM),
  );
  expect(await archive.report("skills", { from: "2026-10-06" })).toMatchObject([{ raw: 200, weighted: 20 }]);
});

test("listings never outweigh the prompt that held them", async () => {
  const session = new Transcript()
    .attachment(skillListing("a", "b"))
    .user("Go")
    .call({ ...COLD, write: 50 });
  expect(await archiveOf(session).report("skills")).toMatchObject([{ raw: 25 }, { raw: 25 }]);
});

test("a model without a price gives no cost, not a cost of zero", async () => {
  const session = new Transcript().attachment(skillListing("deploy")).user("Go").call({ model: "mystery" });
  expect(await archiveOf(session).report("skills")).toMatchObject([{ raw: 100, cost_usd: null }]);
});

test("a deferred tool costs its name, joined with its server's instructions under their display name", async () => {
  const tool = "mcp__claude_ai_Team_Docs__".padEnd(53, "a");
  const session = sessionOn("2026-10-05", [
    deferredTools([tool, "WebFetch"]),
    { type: "mcp_instructions_delta", addedNames: ["claude.ai Team Docs"], addedBlocks: ["x".repeat(270)] },
  ]);
  const schema = { name: tool, description: "x".repeat(9000), defer_loading: true };
  session.lines.unshift({ type: "api-request-shape", shapeHash: "a", shape: { system: [], tools: [schema] } });
  expect(await archiveOf(session).report("mcp")).toMatchObject([
    { name: "claude_ai_Team_Docs", owner: "account", listing_tokens: 120, raw: 120 },
  ]);
});

test("a tool that is not deferred costs its schema", async () => {
  const session = sessionOn("2026-10-05", []);
  // 42 characters of JSON surround the description.
  const schema = { name: "mcp__crm__find", description: "x".repeat(2700 - 42) };
  session.lines.unshift({ type: "api-request-shape", shapeHash: "a", shape: { system: [], tools: [schema] } });
  expect(await archiveOf(session).report("mcp")).toMatchObject([{ name: "crm", listing_tokens: 1000 }]);
});

test("an instruction file is followed week by week, against its ceiling", async () => {
  const path = "/home/ana/shop/CLAUDE.md";
  const archive = archiveOf(
    sessionOn("2026-10-05", [instructionFile(path, 150)]),
    sessionOn("2026-10-12", [instructionFile(path, 200)]),
    sessionOn("2026-10-13", [instructionFile(path, 151)]),
  );
  expect(await archive.report("weekly-instructions")).toMatchObject([
    { week: "2026-10-05", lines: 150, tokens: 1500, over_ceiling: false, raw: 1500 },
    { week: "2026-10-12", lines: 151, tokens: 1510, over_ceiling: true, raw: 3510 },
  ]);
  expect(await archive.report("instructions")).toMatchObject([{ path, lines: 151, raw: 5010, projects: "shop" }]);
});

test("equal lists are stored once, and only while a run points to them", async () => {
  const [first, second] = ["2026-10-05", "2026-10-06"].map((day) => sessionOn(day, [skillListing("deploy")]));
  const archive = archiveOf(first, second);
  archive.db.insert(listings).values({ id: 1, items: "[]" }).run();
  await archive.sync();
  expect(archive.db.select().from(listings).all()).toMatchObject([{ items: expect.stringContaining("deploy") }]);
});

test("an instruction file is one file in all the copies of its repository", async () => {
  const copies = ["shop", "shop/.claude/worktrees/a", "shop/.build/job-7/copy", ".codex/worktrees/1f/shop"];
  const others = ["shop/.claude", ".config/tools/notes", "blog"];
  const sessions = [...copies, ...others].map((folder, index) =>
    sessionOn(`2026-10-0${index + 1}`, [instructionFile(`/home/ana/${folder}/CLAUDE.md`, 10)]),
  );
  sessions[0].attachment(instructionFile("/home/ana/shop/.build/checkouts/library/CLAUDE.md", 10)).call();
  const rows = await archiveOf(...sessions).report("instructions");
  expect(rows.map(({ path }) => path).sort()).toEqual(
    ["shop", "shop/.build/checkouts/library", ...others].map((folder) => `/home/ana/${folder}/CLAUDE.md`).sort(),
  );
});

test("equal charges go by name, whatever error their sums hold", () => {
  const charges = Object.entries({ review: 0.1 + 0.2, deploy: 0.3, triage: 0.31 });
  const items = charges.map(([name, weighted]) => ({ name, weighted }));
  expect(items.sort(costliestFirst).map(({ name }) => name)).toEqual(["triage", "deploy", "review"]);
});
