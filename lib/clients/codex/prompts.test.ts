import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Rollout } from "@/test/codex-lines";

const USAGE = { input: 1000, output: 10 };
const turnsOf = async (rollout) =>
  (await archiveOf(rollout).session("main")).turns.map((turn) => [turn.origin, turn.text]);
const NIGHTLY = "Automation: Digest\nAutomation ID: digest\n\nSum up the day.";

test.each([
  ["# Context from my IDE setup:\n\n## Open tabs:\n- a.ts\n\n## My request for Codex:\nWhy?\n", "human", "Why?"],
  ["\n# Files mentioned by the user:\n\n## a.png: /tmp/a.png\n\n## My request:\nWhy?", "human", "Why?"],
  ["Rename the heading\n## My request:\nin the guide", "human", "Rename the heading\n## My request:\nin the guide"],
  ["<heartbeat>\n<automation_id>ci</automation_id>\n<instructions>\nLook.\n</instructions>", "wake", "Look."],
  [NIGHTLY, "scripted", NIGHTLY],
])("%j is sent by a %s", async (message, origin, text) => {
  expect(await turnsOf(new Rollout("main").turn("t1", message).count(USAGE))).toEqual([[origin, text]]);
});

test("a schedule sends the first prompt of its thread or turn, and a person the others", async () => {
  const rollout = new Rollout("main", undefined, { thread_source: "automation" }).turn("t1", "Digest.").count(USAGE);
  rollout.event("task_started", { turn_id: "t2", turn_attribution: { turn_trigger: "automation_heartbeat" } });
  rollout.turn("t2", "Again.").count(USAGE).turn("t3", "Shorter.").count(USAGE);
  expect((await turnsOf(rollout)).map(([origin]) => origin)).toEqual(["scripted", "wake", "human"]);
});

test("a goal is one request, however often it is updated", async () => {
  const goal = { objective: "Ship the cart", status: "active", createdAt: 1 };
  const rollout = new Rollout("main").event("thread_goal_updated", { goal }).event("task_started", { turn_id: "t1" });
  rollout.count(USAGE).event("thread_goal_updated", { goal, turnId: "t1" }).event("thread_goal_updated", { goal });
  expect(await turnsOf(rollout)).toEqual([["human", "/goal Ship the cart"]]);
});

test.each([
  ["List the prices.\nThen stop.", "List the prices."],
  ["gAAAAABo3kq", null],
])("an agent whose brief is %j is named %j", async (encrypted_content, description) => {
  const main = new Rollout("main").turn("t1", "Survey the shop").count(USAGE);
  const envelope = { text: "Message Type: NEW_TASK\nTask name: /root/prices\nSender: /root\nPayload:\n" };
  const agent = Rollout.spawnedBy(main, "agent", "2026-10-01T09:01:00.000Z")
    .item("agent_message", { content: [envelope, { encrypted_content }] })
    .count({ input: 500, output: 5 });
  expect((await archiveOf(main, agent).session("main")).runs[1].description).toBe(description);
});

test("a review is found by its text, and its agent keeps its brief", async () => {
  const brief = { item: { type: "UserMessage", content: [{ text: "Check the rounding" }] } };
  const main = new Rollout("main").event("item_completed", { item: { type: "EnteredReviewMode" } });
  const meta = { source: { subagent: "review" }, parent_thread_id: "main" };
  const agent = new Rollout("agent", "2026-10-01T09:01:00.000Z", meta);
  for (const rollout of [main, agent]) rollout.event("task_started", { turn_id: "t1" }).event("item_completed", brief);
  const { turns, runs } = await archiveOf(main, agent.count(USAGE)).session("main");
  expect([turns[0].text, runs[1].description]).toEqual(["/review Check the rounding", "Check the rounding"]);
});

test("a system prompt that is stored twice is sent once, beside the tools", async () => {
  const system = "Be helpful. ".repeat(100);
  const rollout = new Rollout("main", undefined, { base_instructions: { text: system } })
    .item("additional_tools", { tools: [{ type: "namespace", tools: [{ name: "exec" }] }] })
    .item("message", {
      role: "developer",
      content: [{ text: system }],
      internal_chat_message_metadata_passthrough: { content_item_kinds: ["model.base_instructions"] },
    })
    .turn("t1", "Go")
    .item("configuration_update", { reasoning: { effort: "low" } })
    .add("token_usage_record", { response_id: "r1", model: "gpt-6-sol", usage: { input_tokens: 900 } });
  const { offers, steps } = (await archiveOf(rollout).session("main")).main;
  expect(offers.map(({ kind }) => kind)).toEqual(["system", "tools"]);
  expect(steps).toMatchObject([{ call: { model: "gpt-6-sol", effort: "low" }, inputs: [{ kind: "request" }] }]);
});
