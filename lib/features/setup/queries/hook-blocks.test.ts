import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { linesOf, refuse } from "@/test/setup-lines";

const LOG = "/home/ana/shop/big.log";
const readWhole = (path = LOG) => toolUse("Read", { file_path: path });
const readPart = (offset = 2) => toolUse("Read", { file_path: LOG, offset, limit: 50 });
const bash = (command) => toolUse("Bash", { command });
const counts = (write, read, output = 0) => ({ input: 0, write, read, output });
const asked = (options = {}) => new Transcript(options).user("Go");

test("a block avoids the file once at least, and at every later call at most, less its retry", async () => {
  const session = refuse(asked(), readWhole(), "[guard.sh]: big.log has 900 lines", counts(5000, 0));
  session.tool(readPart(), linesOf(50), counts(20, 5000)).call(counts(500, 5020)).call(counts(0, 5520));
  // The refusal is sent 3 times, the 500 tokens read instead twice, and the retry reads a context of 5,020.
  const retry = 3 * 20 + 2 * 500 + 5020;
  expect(await archiveOf(session).report("weekly-hooks")).toMatchObject([
    {
      ...{ week: "2026-10-05", hook: "guard.sh", tool: "Read", blocks: 1, sized_blocks: 1, retries: 1 },
      ...{ retry_raw: retry, avoided_low_raw: 9000 - retry, avoided_high_raw: 3 * 9000 - retry },
    },
  ]);
});

test("a file is sized by its refusal, by another read, or not at all", async () => {
  const earlier = asked({ session: "session-0" })
    .tool(readWhole(), linesOf(400), counts(5000, 0))
    .call(counts(4000, 5000));
  const session = asked();
  refuse(session, readWhole("/a.log"), "a.log has 1,200 lines");
  refuse(session, readWhole("/huge.log"), "huge.log has 90000 lines");
  refuse(session, readWhole(), "Too long");
  refuse(session, readWhole("/never-read.log"), "Too long").call();
  const archive = archiveOf(earlier, session);
  expect(await archive.report("hook-blocks")).toMatchObject([
    { file_lines: 1200, file_tokens: 12_000 },
    { file_lines: 90_000, file_tokens: 25_000 },
    { file_lines: 400, file_tokens: 4000 },
    { file_lines: null, file_tokens: null, avoided_high_raw: null },
  ]);
  expect(await archive.report("hooks")).toMatchObject([{ hook: null, blocks: 4, sized_blocks: 3 }]);
});

test.each([
  ["part", readWhole(), [readPart(2), readPart(52)], 2],
  ["search", readWhole(), [toolUse("Grep", { pattern: "a" }), toolUse("Grep", { pattern: "b" })], 1],
  ["shell", readWhole(), [bash("tail big.log")], 1],
  ["again", readWhole(), [readWhole()], 1],
  ["moved_on", readWhole(), [bash("npm test")], 0],
  ["changed", bash("rm -rf build"), [bash("npm run clean"), bash("ls")], 1],
  ["stopped", bash("rm -rf build"), [], 0],
])("the agent's next move can be %s", async (next, refused, later, retries) => {
  const session = refuse(asked(), refused, "No");
  for (const use of later) session.tool(use, "Fine");
  expect(await archiveOf(session.call()).report("hook-moves")).toMatchObject([{ next, blocks: 1, retries }]);
});

test("a file that is read whole after all was not avoided", async () => {
  const session = refuse(asked(), readWhole(), "It has 900 lines").tool(readWhole(), linesOf(900)).call();
  const [row] = await archiveOf(session).report("hooks");
  expect(row.retry_raw).toBeGreaterThan(0);
  expect([row.avoided_low_raw, row.avoided_high_raw]).toEqual([-row.retry_raw, -row.retry_raw]);
});

test("a file refused twice is avoided once, and only until a compaction", async () => {
  const session = refuse(refuse(asked(), readWhole(), "It has 100 lines"), readWhole(), "It has 100 lines");
  const [row] = await archiveOf(session.call().compact().call().call()).report("hooks");
  expect(row.avoided_high_raw + row.retry_raw).toBeCloseTo(2 * 100 * 15, 1);
});

test("one call that follows two blocks is one retry", async () => {
  const uses = [bash("rm a"), bash("rm b")];
  const session = asked().call({ content: uses });
  for (const use of uses) session.result(use, "PreToolUse:Bash hook error: No", { isError: true });
  expect(await archiveOf(session.tool(bash("ls"), "a").call()).report("hooks")).toMatchObject([
    { blocks: 2, retries: 1, sized_blocks: 0, avoided_high_raw: null },
  ]);
});

test("injected text is charged for its lifetime, and refused outputs are counted", async () => {
  const session = asked().call(counts(5000, 0));
  session.attachment({ type: "hook_additional_context", hookName: "PostToolUse:Edit", content: [linesOf(10)] });
  for (const type of ["hook_error_during_execution", "hook_error_during_execution", "hook_non_blocking_error"]) {
    session.attachment({ type, hookName: "PostToolUse:Bash" });
  }
  const archive = archiveOf(session.call(counts(100, 5000)).call(counts(0, 5100)));
  expect(await archive.report("hook-text")).toMatchObject([
    { hook: "PostToolUse:Edit", times: 1, tokens: 100, raw: 200 },
  ]);
  expect(await archive.report("hook-refusals")).toMatchObject([
    { hook: "PostToolUse:Bash", kind: "hook_output_ignored", times: 2 },
    { hook: "PostToolUse:Bash", kind: "hook_failed", times: 1 },
  ]);
});

test("text that a hook adds before the first call is charged too", async () => {
  const session = new Transcript();
  session.attachment({
    type: "hook_success",
    hookName: "SessionStart:startup",
    hookEvent: "SessionStart",
    content: linesOf(10),
  });
  const archive = archiveOf(session.user("Go").call(counts(5000, 0)).call(counts(0, 5000)));
  expect(await archive.report("hook-text")).toMatchObject([
    { hook: "SessionStart:startup", tokens: 100, raw: 200, weighted: 135 },
  ]);
});
