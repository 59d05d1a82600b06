import { expect, test } from "vitest";
import { TestArchive } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { before, HookClient, numberedLines } from "@/test/hook-client";
import { getFilesToSpare } from "./files-to-spare";

/** As the client records it: after a final line break, it counts one more line. */
function read(transcript, file_path, lines, range = {}, counts = {}) {
  const numLines = Math.min(range.limit ?? lines + 1, lines + 1);
  const content = numberedLines(Math.min(numLines, lines));
  const toolUseResult = { type: "text", file: { filePath: file_path, content, numLines, totalLines: lines + 1 } };
  return transcript.tool(toolUse("Read", { file_path, ...range }), content, counts, { toolUseResult });
}

test("the archive finds a breach in exactly the reads that the hook refuses", async () => {
  const rules = { maxReadLines: 100, neverReadWhole: ["*.log"], strict: true };
  const client = new HookClient(rules);
  const main = new Transcript().user("Go");
  const cases = [
    ["at-limit", 100],
    ["over", 101],
    ["ranged", 500, { offset: 1, limit: 200 }],
    ["covered", 500, { offset: 1, limit: 500 }],
    ["short.log", 3],
    ["peek.log", 3, { limit: 20 }],
    ["picture.png", 500],
  ];
  const refused = cases.flatMap(([name, lines, range]) => {
    const path = client.file(name, numberedLines(lines));
    read(main, path, lines, range);
    return client.send(before("Read", { file_path: path, ...range })) ? [path] : [];
  });
  const breaches = await new TestArchive({ rules }).write(main.call()).report("breach-list");
  expect(breaches.map(({ subject }) => subject)).toEqual(refused);
  expect(breaches.map(({ rule, size }) => `${rule} ${size}`)).toEqual([
    "max_read_lines 101",
    "max_read_lines 500",
    "never_read_whole 3",
  ]);
});

test("a read is charged for every call that was sent it, and idle weeks stay", async () => {
  const main = new Transcript().user("Go");
  read(main, "/home/ana/shop/long.ts", 500, {}, { input: 0, write: 1_000, read: 0, output: 0 });
  main.call({ input: 0, write: 2_000, read: 1_000, output: 0 });
  main.wait(14 * 24 * 60).call({ input: 0, write: 0, read: 3_000, output: 0 });
  const rows = await new TestArchive({ rules: { maxReadLines: 100 } }).write(main).report("breaches");
  // 2,000 tokens written at $3.75 a million, then read at $0.30.
  expect(rows).toMatchObject([
    { week: "2026-10-05", rule: "max_read_lines", breaches: 1, raw: 4_000, weighted: 2_700, cost_usd: 0.0081 },
    { week: "2026-10-12", breaches: 0, raw: 0 },
    { week: "2026-10-19", breaches: 0, raw: 0 },
  ]);
});

test("an unbounded brief costs its run, and a context what lay above the ceiling", async () => {
  const main = new Transcript().user("Go");
  const briefs = ["Look around.", "Fix it. Stop once the tests pass. Report in under 200 words."];
  const agents = briefs.map((prompt, index) => {
    const agentId = `a${index}`.padEnd(17, "0");
    const use = toolUse("Agent", { subagent_type: "Explore", prompt });
    main.call({ content: [use] }).result(use, "Done", { toolUseResult: { agentId } });
    return main.subagent(agentId).user(prompt).call({ input: 100, write: 0, read: 0, output: 10 });
  });
  for (const size of [50_000, 60_000, 80_000]) main.call({ input: 0, write: 0, read: size, output: 0 });
  const archive = new TestArchive({ rules: { boundedBriefs: true, contextCeiling: 50_000 } }).write(main, ...agents);
  expect(await archive.report("breaches")).toMatchObject([
    { rule: "bounded_briefs", breaches: 1, raw: 110, weighted: 150, cost_usd: 0.00045 },
    { rule: "context_ceiling", breaches: 1, raw: 40_000, weighted: 4_000, cost_usd: 0.012 },
  ]);
  expect(await archive.report("breaches", { agent: "Explore" })).toMatchObject([{ breaches: 1 }, { breaches: 0 }]);
});

test("a file's size is that of its latest read", async () => {
  const main = new Transcript().user("Go");
  const sizes = [
    ["grown", 150],
    ["split", 900],
    ["grown", 300],
    ["split", 40],
  ];
  for (const [name, lines] of sizes) read(main, `/home/ana/shop/${name}`, lines);
  const archive = new TestArchive({ rules: { maxReadLines: 100 } }).write(main.call());
  await archive.sync();
  expect(getFilesToSpare(archive.db, archive.filter(), archive.settings.rules)).toMatchObject([
    { path: "/home/ana/shop/grown", lines: 300 },
  ]);
});

test("only ignored replacements of a Bash output count as the offload's", async () => {
  const main = new Transcript().user("Go").call();
  for (const hookName of ["PostToolUse:Bash", "PostToolUse:Edit"]) {
    main.attachment({ type: "hook_error_during_execution", hookName, hookEvent: "PostToolUse", content: "Bad shape" });
  }
  expect(await new TestArchive().write(main.call()).report("offload")).toMatchObject([{ outputs: 0, ignored: 1 }]);
});
