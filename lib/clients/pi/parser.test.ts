import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { PiSession } from "@/test/pi-lines";
import { defaultFolders } from "./paths";

const usage = (input, more = {}) => ({ input, output: 40, cacheRead: 0, cacheWrite: 0, ...more });

test("reasoning is inside the output, and the one-hour write inside the write", async () => {
  const counts = { cacheRead: 700, cacheWrite: 200, cacheWrite1h: 50, reasoning: 30 };
  const archive = archiveOf(new PiSession("a").user("Go.").reply(usage(5, counts)));
  const totals = { input: 5, output: 40, cache_read: 700, cache_write: 200, cache_write_1h: 50 };
  expect(await archive.totals()).toMatchObject(totals);
});

test("a failed attempt is no call, and an interrupted one is unproven", async () => {
  const session = new PiSession("a")
    .user("Go.")
    .reply(usage(0, { output: 0 }), { stopReason: "error", errorMessage: "429 rate_limit_error" })
    .reply(usage(900, { output: 2 }), { stopReason: "aborted" });
  const { main } = await archiveOf(session).session("a");
  expect(main.steps.map(({ call }) => [call.input, call.proven])).toEqual([[900, false]]);
  expect(main.events.map(({ kind }) => kind)).toEqual(["rate_limit", "interrupt"]);
});

test("a summary takes the latest model of its own branch, and a tool's usage none", async () => {
  const session = new PiSession("a").user("Go.").reply(usage(100));
  const junction = session.leaf;
  session.add("model_change", { modelId: "gpt-5.5" }).add("compaction", { summary: "One", usage: usage(1) });
  session.leaf = junction;
  session
    .add("branch_summary", { summary: "Two", usage: usage(2) })
    .add("compaction", { summary: "3", usage: usage(3) });
  session.add("usage", { kind: "cache_warm", model: "claude-haiku-4-5", usage: usage(4) });
  session.tool(usage(200), "oracle", {}, "Yes.", { usage: usage(5) });
  const { main } = await archiveOf(session).session("a");
  expect(main.sideCalls.map(({ call }) => [call.input, call.model, call.side])).toEqual([
    [1, "gpt-5.5", "compaction"],
    [2, "claude-sonnet-4-6", "other"],
    [3, "claude-sonnet-4-6", "compaction"],
    [4, "claude-haiku-4-5", "other"],
    [5, "unknown", "other"],
  ]);
});

test("a clone's sub-agent stays with the origin, or with the clone if the origin is gone", async () => {
  const scout = new PiSession("scout", "2026-10-01T09:00:02.100Z").user("Look.").reply(usage(50));
  const origin = new PiSession("z-origin").user("Go.").launch(usage(100), "scout", scout);
  const clone = origin.clone("a-clone", "2026-10-02T09:00:00.000Z").user("Again.").reply(usage(200));
  const agentsOf = async (archive, id) => (await archive.session(id)).runs.map(({ agent }) => agent);
  const both = archiveOf(origin, clone);
  expect([await agentsOf(both, "z-origin"), await agentsOf(both, "a-clone")]).toEqual([["main", "scout"], ["main"]]);
  expect(await archiveOf(clone).totals()).toMatchObject({ calls: 3, input: 350, launches: 1, requests: 2 });
});

test("a file of version 1 counts once, before and after Pi gives its entries ids", async () => {
  const session = new PiSession("a").user("Go.").reply(usage(100)).add("compaction", { summary: "So far." });
  const first = String(session).replace(/"id":"\w{8}","parentId":[^,]+,|"version":3,/g, "");
  const archive = new TestArchive().writeFile(session.path, first);
  expect(await archive.totals()).toMatchObject({ calls: 1, requests: 1, compactions: 1 });
  archive.write(session.user("More.").reply(usage(200)));
  expect(await archive.totals()).toMatchObject({ calls: 2, input: 300, requests: 2, compactions: 1 });
});

test("a skill is used by typing it or by reading its file, and the prompt lists those on offer", async () => {
  const listed = ["deploy", "review", "idle"].map((name) => `<skill>\n<name>${name}</name>\n</skill>`).join("\n");
  const session = new PiSession("a")
    .message("system", { sections: { preamble: "You code.", skills: listed } })
    .user('<skill name="deploy" location="/s/deploy/SKILL.md">\nShip it.\n</skill>\n\nto staging')
    .tool(usage(100), "read", { path: "/s/review/SKILL.md" }, "Read it.\nTwice.\n")
    .reply(usage(200));
  const archive = archiveOf(session);
  const uses = Object.fromEntries((await archive.report("skills")).map(({ name, uses }) => [name, uses]));
  expect(uses).toEqual({ deploy: 1, review: 1, idle: 0 });
  expect((await archive.session("a")).turns[0].text).toBe("/skill:deploy to staging");
});

test("sessions are looked for where the variables and the settings put them", () => {
  const { root: home } = new TestArchive();
  const agent = join(home, "agent");
  mkdirSync(agent);
  writeFileSync(join(agent, "settings.json"), '{"sessionDir":"/kept/here"}');
  const variables = { PI_CODING_AGENT_DIR: "~/agent", PI_CODING_AGENT_SESSION_DIR: "/flat" };
  expect(defaultFolders({ home, variables: {} })).toEqual([join(home, ".pi/agent/sessions")]);
  expect(defaultFolders({ home, variables })).toEqual([join(agent, "sessions"), "/flat", "/kept/here"]);
  writeFileSync(join(agent, "2025-12-25T09-00-00-000Z_stray.jsonl"), "");
  expect(defaultFolders({ home, variables })[0]).toBe(`${home}/agent`);
});
