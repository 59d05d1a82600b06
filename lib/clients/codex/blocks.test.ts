import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Rollout } from "@/test/codex-lines";
import { toolActionOf } from "./actions";
import { parser } from "./parser";

const OPENING = { input: 1000, output: 40 };
const NEXT = { input: 3000, cached: 1000, output: 10 };
const asked = () => new Rollout("main").turn("turn-1", "Fix the cart");
const mainOf = async (rollout) => (await archiveOf(rollout).session("main")).main;
const kinds = (blocks) => blocks.map(({ kind }) => kind);

test.each([
  ["before", (rollout, output) => rollout.count(OPENING).result("c1", output)],
  ["after", (rollout, output) => rollout.result("c1", output).count(OPENING)],
])("with usage written %s the results, blocks hang on the right calls", async (_, finish) => {
  const rollout = asked().tool("c1", "exec_command", { cmd: "cat cart.ts" });
  const { steps } = await mainOf(finish(rollout, "x".repeat(5000)).message("assistant", "Done").count(NEXT));
  expect(steps.map(({ inputs, outputs }) => [kinds(inputs), kinds(outputs)])).toEqual([
    [["request"], ["tool_call"]],
    [["tool_result"], ["assistant"]],
  ]);
  expect(steps[1].inputs[0]).toMatchObject({ command: { reads: [{ path: "/work/shop/cart.ts" }] }, chars: 5000 });
});

test("an interrupted response's text is not given to the next call", async () => {
  const rollout = asked().message("assistant", "I will").event("turn_aborted").turn("turn-2", "Stop");
  const { steps, events } = await mainOf(rollout.message("assistant", "Stopped").count(OPENING));
  expect(steps[0].outputs.map(({ chars }) => chars)).toEqual(["Stopped".length]);
  expect(events).toMatchObject([{ kind: "interrupt" }]);
});

test("a prompt counts once in either form or both, and injected text never", async () => {
  const typed = (text) => ({ item: { type: "UserMessage", content: [{ type: "text", text }] } });
  const rollout = asked().event("item_completed", typed("Fix the cart"));
  rollout.message("user", "<environment_context>…</environment_context>").count(OPENING);
  rollout.event("task_started", { turn_id: "turn-2" }).event("item_completed", typed("Thanks")).count(NEXT);
  expect((await mainOf(rollout)).requests.map(({ text }) => text)).toEqual(["Fix the cart", "Thanks"]);
});

test("`codex exec` makes scripted requests", async () => {
  const rollout = new Rollout("main", undefined, { source: "exec" }).turn("turn-1", "Nightly").count(OPENING);
  expect(await archiveOf(rollout).totals()).toMatchObject({ requests: 0, scripted_requests: 1 });
});

test("the system prompt, AGENTS.md and listed skills are on offer", async () => {
  const rollout = new Rollout("main", undefined, { base_instructions: { text: "Be brief." } })
    .message("developer", "## Skills\n- deploy: Ships it. (file: /skills/deploy/SKILL.md)")
    .message("user", "# AGENTS.md instructions for /work/shop\n\nUse tabs.");
  const { offers } = await mainOf(rollout.turn("turn-1", "Go").count(OPENING));
  expect(offers.map(({ kind, items }) => [kind, items[0].name])).toEqual([
    ["system", "system"],
    ["skill", "deploy"],
    ["instructions", "/work/shop/AGENTS.md"],
  ]);
});

test.each([
  ["Exit code: 0\nOutput:\nExit code: 1", "ok"],
  ["Wall time: 1 s\nProcess exited with code 2\nOutput:\n", "error"],
  ['{"output":"no","metadata":{"exit_code":1,"duration_seconds":0.1}}', "error"],
  [{ content: "no", success: false }, "error"],
  ["Exit code: 0\nOutput:\na…900 tokens truncated…z", "oversize"],
  ["exec command rejected by user", "denied"],
  [[{ type: "input_text", text: "Plan updated" }], "unknown"],
])("the result %j is %s", async (output, outcome) => {
  const { unsent } = await mainOf(asked().tool("c1", "shell", {}).count(OPENING).result("c1", output));
  expect(unsent).toMatchObject([{ kind: "tool_result", outcome }]);
});

const reading = (...reads) => ({ action: "shell", command: { reads } });

test.each([
  ["exec_command", { cmd: "sed -n '120,159p' a.ts" }, reading({ path: "/shop/a.ts", range: "120+40" })],
  ["exec_command", { cmd: "cat src\\a.ts", workdir: "C:\\shop" }, reading({ path: "C:/shop/src/a.ts" })],
  ["exec_command", { cmd: "cat /skills/deploy/SKILL.md" }, reading({ skill: "deploy" })],
  ["shell", { command: ["bash", "-lc", "npm test"] }, { target: "npm test", command: { name: "npm test" } }],
  ["shell", { command: ["powershell.exe", "-Command", "gc src\\a.ts"] }, reading({ path: "/shop/src/a.ts" })],
  ["shell", { command: ["cat", "a b.ts"] }, reading({ path: "/shop/a b.ts" })],
  ["apply_patch", "*** Begin Patch\n*** Update File: a.ts\n@@", { action: "write", target: "/shop/a.ts" }],
  ["exec", 'await tools.exec_command({cmd:"cat \\"a b.ts\\""})', reading({ path: "/shop/a b.ts" })],
  [
    "exec",
    "tools.exec_command({ cmd: 'cat a', workdir: '/one' }); tools.exec_command({ workdir: `/two`, cmd: `cat b` })",
    reading({ path: "/one/a" }, { path: "/two/b" }),
  ],
  ["exec", "await tools.mcp__docs__search({})", { action: "mcp", name: "mcp__docs__search" }],
])("%s %j", (name, input, toolAction) => {
  expect(toolActionOf(name, input, "/shop")).toMatchObject(toolAction);
});

test("a block can be found again from its record alone, and no text stays in the state", () => {
  const rollout = asked().message("assistant", "secret reply").tool("c1", "shell", {}).result("c1", "secret output");
  const start = () => parser.start(`/${rollout.path}`, () => null);
  const blocksOf = (state, record) =>
    (parser.parse(state, record)?.facts ?? [])
      .filter(({ type }) => type === "block")
      .map(({ id, content }) => [id, content]);
  const state = start();
  const inOrder = rollout.records.flatMap((record) => blocksOf(state, record));
  expect(inOrder).toHaveLength(4);
  expect(rollout.records.flatMap((record) => blocksOf(start(), record))).toEqual(inOrder);
  expect(JSON.stringify(state)).not.toMatch(/secret|cart/);
});
