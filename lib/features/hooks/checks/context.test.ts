import { join } from "node:path";
import { expect, test } from "vitest";
import { Transcript, toolUse } from "@/test/claude-lines";
import { before, HookClient, inAgent, numberedLines } from "@/test/hook-client";

const STOP = { hook_event_name: "Stop", stop_hook_active: false, last_assistant_message: "Done." };
const BASH = before("Bash", { command: "ls" });
const sized = (tokens) => ({ input: 10, write: 990, read: tokens - 1000 });

function save(client, transcript) {
  client.write(join(client.sandbox.source, transcript.path), String(transcript));
  return client;
}

test("the user is told once for each crossing", () => {
  const client = new HookClient({ contextCeiling: 100_000 });
  const main = new Transcript().user("Go");
  expect(client.send(BASH)).toBeNull();
  expect(save(client, main.call(sized(100_000))).send(BASH)).toBeNull();
  expect(save(client, main.call(sized(100_001))).send(STOP)).toEqual({
    systemMessage: expect.stringContaining("100,001 tokens, above your ceiling of 100,000"),
  });
  expect(save(client, main.call(sized(150_000))).send(BASH)).toBeNull();
  expect(save(client, main.compact()).send(BASH)).toBeNull();
  expect(save(client, main.call(sized(120_000))).send(BASH).systemMessage).toContain("120,000");
});

test("of several processes at once, one speaks", async () => {
  const client = save(new HookClient({ contextCeiling: 100_000 }), new Transcript().call(sized(200_000)));
  expect((await client.sendAtOnce(Array(6).fill(BASH))).filter(Boolean)).toHaveLength(1);
});

test("a sub-agent is judged on its own context, not its parent's", () => {
  const main = new Transcript().call(sized(200_000));
  const client = save(new HookClient({ contextCeiling: 100_000 }), main);
  save(client, main.subagent("small").call(sized(20_000)));
  save(client, main.subagent("large").call(sized(130_000)));
  const tell = (agent) => client.send({ ...BASH, ...inAgent(agent) })?.systemMessage;
  expect(["small", "unwritten", "/../../../session-1"].map(tell)).toEqual([undefined, undefined, undefined]);
  expect(client.send(BASH).systemMessage).toMatch(/^[^\n]*200,000[^\n]*$/);
});

test("a sub-agent's crossing is told once, in its own session's main conversation, where the user sees it", async () => {
  const main = new Transcript().call(sized(20_000));
  const client = save(new HookClient({ contextCeiling: 100_000 }), main);
  save(client, main.subagent("large").call(sized(130_000)));
  expect(client.send({ hook_event_name: "SubagentStop", ...inAgent("large") })).toBeNull();
  expect(client.send({ ...STOP, session_id: "session-2" })).toBeNull();
  expect((await client.sendAtOnce([STOP, BASH, BASH])).filter(Boolean)).toEqual([
    { systemMessage: expect.stringMatching(/sub-agent.*130,000.*Explore/) },
  ]);
});

test("the last call is found behind a long result, an empty reply and a half-written line", () => {
  const client = new HookClient({ contextCeiling: 100_000, maxReadLines: 10 });
  const main = new Transcript().tool(toolUse("Bash"), 'é "usage" '.repeat(100_000), sized(140_000));
  client.write(client.transcript, `${main.call({ input: 0, write: 0, read: 0, output: 0 })}{"message":{"usage":`);
  const answer = client.send(before("Read", { file_path: client.file("long", numberedLines(50)) }));
  expect(answer.systemMessage).toContain("140,000");
  expect(answer.hookSpecificOutput.permissionDecision).toBe("deny");
});
