import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Chat, geminiToolCall } from "@/test/gemini-lines";

const TOKENS = { input: 1000, cached: 600, output: 30, thoughts: 20 };
const ONE_CALL = { calls: 1, input: 400, cache_read: 600, output: 50, requests: 1 };
const READ = geminiToolCall("c1", "read_file", { file_path: "cart.ts", start_line: 5, end_line: 14 }, "x".repeat(900));

const asked = () => new Chat("main").user("m1", "Fix the cart");
const answered = () => asked().reply("m2", "", TOKENS);
const totalsOf = (...chats) => archiveOf(...chats).totals();

test.each([
  ["written again with its tool call", () => answered().tool("m2", READ)],
  [
    "first written without tokens",
    () => asked().message("m2", { type: "gemini", tokens: null }).reply("m2", "", TOKENS),
  ],
  ["written again without tokens", () => answered().message("m2", { tokens: null })],
  ["rewound", () => answered().add({ $rewindTo: "m1" })],
  ["restated", () => answered().restate()],
  ["dropped from a restated history", () => answered().restate([])],
  ["known only from a restated history", () => new Chat("main").restate([...answered().messages.values()])],
  ["beside a damaged one", () => asked().restate([{ id: "bad", type: "user" }, answered().messages.get("m2")])],
])("a response %s is one call", async (_, write) => {
  expect(await totalsOf(write())).toMatchObject(ONE_CALL);
});

test("tool tokens are input, and a cache stated outside the input is not taken from it", async () => {
  const tokens = { input: 400, cached: 600, output: 50, tool: 5, total: 1055 };
  const chat = asked().message("m2", { type: "gemini", tokens });
  expect(await totalsOf(chat)).toMatchObject({ input: 405, cache_read: 600, raw: 1055 });
});

test("a result counts once, at its size before it was masked", async () => {
  const chat = answered().tool("m2", READ);
  chat.restate([{ ...chat.messages.get("m2"), toolCalls: [geminiToolCall("c1", "read_file", {}, "[masked]")] }]);
  const { steps } = (await archiveOf(chat.reply("m3", "Done", { input: 1400, output: 5 }, null)).session("main")).main;
  expect(steps[1].inputs).toMatchObject([
    { action: "read", target: "cart.ts", range: "5+10", chars: 900, outcome: "ok" },
  ]);
  expect(steps[1].call.model).toBe("gemini-2.5-pro");
});

test("commands and injected context are no requests, and a request is what was shown", async () => {
  const chat = new Chat("main").user("m1", "<session_context>…").user("m2", "/stats").user("m3", "<hook_context>…");
  chat.message("m4", { type: "user", content: "Explain @cart.ts\n…its text…", displayContent: "Explain @cart.ts" });
  const { turns } = await archiveOf(chat.reply("m5", "", TOKENS)).session("main");
  expect(turns.map(({ text }) => text)).toEqual(["Explain @cart.ts"]);
});

test("a snapshot is one compaction, and the prompts that it keeps are not counted again", async () => {
  const kept = new Chat("main", "2026-10-01T10:00:00.000Z")
    .user("k1", "<state_snapshot>The cart is fixed.</state_snapshot>")
    .message("k2", { type: "gemini", content: "Got it." })
    .user("k3", "Fix the cart")
    .message("k4", { type: "gemini", content: "Fixed." });
  const history = [...kept.messages.values()];
  expect(await totalsOf(answered().restate(history).restate(history))).toMatchObject({ ...ONE_CALL, compactions: 1 });
});

test("a sub-agent is linked to the call that invoked it", async () => {
  const invoke = geminiToolCall("c1", "invoke_agent", { agent_name: "investigator", prompt: "Look" }, "Found");
  const main = answered().tool("m2", { ...invoke, agentId: "child" });
  const child = new Chat("child", undefined, main).user("a1", "Look").reply("a2", "Found", TOKENS);
  const archive = archiveOf(main, child);
  expect(await archive.totals()).toMatchObject({ calls: 2, sessions: 1, requests: 1, launches: 1 });
  expect((await archive.session("main")).runs[1]).toMatchObject({
    agent: "investigator",
    brief: "Look",
    launchedBy: { step: 0 },
  });
});

test("a quota error is a rate-limit hit", async () => {
  const chat = answered().message("m3", { type: "error", content: '[API Error: {"status":"RESOURCE_EXHAUSTED"}]' });
  expect(await archiveOf(chat).report("limits")).toMatchObject([{ client: "gemini", calls: 1 }]);
});

test.each([
  ["gemini-2.5-pro", 100_000, 0.06 * 1.25 + 0.04 * 0.125 + 0.001 * 10],
  ["gemini-2.5-pro", 300_000, 0.26 * 2.5 + 0.04 * 0.25 + 0.001 * 15],
  ["gemini-3.1-pro-preview-customtools", 100_000, 0.06 * 2 + 0.04 * 0.2 + 0.001 * 12],
  ["gemini-2.5-pro-ultra", 100_000, 0],
])("%s with a prompt of %i costs its list price", async (model, input, cost) => {
  const totals = await totalsOf(asked().reply("m2", "", { input, cached: 40_000, output: 400, thoughts: 600 }, model));
  expect(totals).toMatchObject({ cost_usd: expect.closeTo(cost, 6), unpriced_calls: cost === 0 ? 1 : 0 });
});
