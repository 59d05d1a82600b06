import { describe, expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, text, toolUse, usage } from "@/test/claude-lines";

const launch = (input = {}) => toolUse("Agent", { prompt: "Find the callers.", subagent_type: "Explore", ...input });
const metaPath = (agent) => agent.path.replace(".jsonl", ".meta.json");
const agentsOf = async (archive) => (await archive.report("weekly-agents")).map(({ agent, runs }) => [agent, runs]);

test("an agent's size is its own calls, never the figure that its parent was told", async () => {
  const toolUseResult = { status: "completed", agentId: "a1", totalTokens: 99_000, usage: usage({ input: 99_000 }) };
  const main = new Transcript().user("Go.").tool(launch(), "Two.", {}, { toolUseResult });
  const archive = archiveOf(main, main.subagent("a1").user("Other words.").call({ write: 3790 }).call());
  expect(await archive.totals()).toMatchObject({ calls: 3, launches: 1, billable: 1210 + 4000 + 1210, sessions: 1 });
  expect((await archive.report("weekly-agents"))[0]).toMatchObject({ agent: "Explore", median_billable: 5210 });
});

describe("an agent's type", () => {
  test("comes from its meta file before its launch", async () => {
    const use = launch();
    const main = new Transcript().user("Go.").tool(use, "Started.");
    const agent = main.subagent("a1").user("Rewritten by a hook.").call();
    const archive = archiveOf(main, agent).writeFile(
      metaPath(agent),
      JSON.stringify({ agentType: "reviewer", toolUseId: use.id }),
    );
    expect((await archive.session()).runs[1]).toMatchObject({ agent: "reviewer", launchedBy: { step: 0 }, turn: 1 });
  });

  test("comes from the launch with the same brief, failing any id", async () => {
    const main = new Transcript().user("Go.").tool(launch({ subagent_type: undefined }), "Two.");
    const archive = archiveOf(
      main,
      main.subagent("a1").user("Find the callers.").call(),
      main.subagent("a2").user("Else.").call(),
    );
    expect(await agentsOf(archive)).toEqual([
      ["general-purpose", 1],
      ["main", 1],
      ["unknown", 1],
    ]);
  });
});

test("housekeeping is spend but no launch, and a meta file alone is nothing", async () => {
  const main = new Transcript().user("Go.").call();
  main.call({ line: { isSidechain: true } });
  const chores = [
    main.subagent("acompact-7").user("Summarise.").call(),
    main.subagent("aprompt_suggestion-2").user("Suggest.").call(),
    main.subagent("a8").user("Warmup").call(),
    main.subagent("a9").call(),
  ];
  const archive = archiveOf(main, ...chores).writeFile(metaPath(main.subagent("a0")), '{"agentType":"Explore"}');
  expect(await archive.totals()).toMatchObject({ calls: 6, launches: 0 });
  expect(await agentsOf(archive)).toEqual([
    ["housekeeping", 5],
    ["main", 1],
  ]);
});

test("workflow agents are launches of the turn that ran the workflow, and their journal is no transcript", async () => {
  const main = new Transcript()
    .user("Run it.")
    .tool(toolUse("Workflow"), "Started.", {}, { toolUseResult: { runId: "wf_1" } });
  main.user("Meanwhile, this.").call();
  const archive = archiveOf(main);
  const folder = "projects/p/session-1/subagents/workflows/wf_1";
  for (const id of ["a1", "a2"]) {
    archive.writeFile(
      `${folder}/agent-${id}.jsonl`,
      String(main.subagent(id).user("[Workflow harness — computed task] …\n  Check.").call()),
    );
    archive.writeFile(`${folder}/agent-${id}.meta.json`, '{"agentType":"workflow-subagent","workflowPhase":"Review"}');
  }
  archive.writeFile(`${folder}/journal.jsonl`, String(new Transcript().call()));
  expect(await archive.totals()).toMatchObject({ calls: 4, launches: 2 });
  expect((await archive.session()).runs[1]).toMatchObject({ phase: "Review", turn: 1, brief: "Check." });
});

test("a fork is a launch that stays out of the median, and does not own its launching call", async () => {
  const use = launch({ subagent_type: "fork" });
  const main = new Transcript().user("Go.").call({ content: [use] });
  const fork = main.subagent("a1");
  fork.lines.push({ type: "fork-context-ref" }, { ...main.lines[1], ...fork.envelope });
  const framing = text("<fork-boilerplate>You are a fork.</fork-boilerplate>\n\nYour directive: Draft tests.");
  fork.user([{ type: "tool_result", tool_use_id: use.id, content: "Fork started." }, framing]).call({ write: 50 });
  const archive = archiveOf(main, fork, main.subagent("a2").user("Look.").call());
  expect(await archive.report("weekly")).toMatchObject([{ calls: 3, launches: 2, median_launch_billable: 1210 }]);
  expect((await archive.session()).runs.find((run) => run.role === "fork").brief).toBe("Draft tests.");
});

test("the wake-up after a background agent, and the agents that it launched, count toward the request", async () => {
  const [outer, inner] = [launch(), launch({ prompt: "Deeper." })];
  const main = new Transcript().user("First.").tool(outer, "Started.", {}, { toolUseResult: { agentId: "a1" } });
  const agent = main
    .subagent("a1")
    .wait(5)
    .user("Find the callers.")
    .tool(inner, "Ok.", {}, { toolUseResult: { agentId: "a2" } });
  main.user("Second.").call();
  main.wait(9).user(`<task-notification><tool-use-id>${outer.id}</tool-use-id></task-notification>`).call();
  main.user("Tick.", { isMeta: true, turnOrigin: "scheduled" }).call();

  const session = await archiveOf(main, agent, agent.subagent("a2").user("Deeper.").call()).session();
  expect(session.turns.map((turn) => turn.origin)).toEqual(["human", "human", "wake"]);
  expect(session.main.steps.map((step) => step.turn)).toEqual([1, 2, 1, 3]);
  expect(session.runs.map((run) => run.turn)).toEqual([null, 1, 1]);
  expect(session.runs[2].launchedBy.run).toBe(session.runs[1]);
});

test("a resumed agent is one run, without its wait", async () => {
  const agent = new Transcript().subagent("a1").user("Count.").call().wait(300);
  agent
    .user("Now more.", { isMeta: true, origin: { kind: "coordinator" } })
    .call()
    .call();
  const { runs } = await archiveOf(agent).session();
  expect(runs.slice(1)).toMatchObject([{ role: "launch", durationMs: 3000, steps: { length: 3 } }]);
});

test.each([0, 1])("an agent that spans two sessions belongs to the first (part %i read first)", async (first) => {
  const id = "a87109c54b1be7272";
  const before = new Transcript({ session: "z-before" }).subagent(id).user("Slowly.").call();
  const parts = [before, new Transcript({ session: "a-after" }).wait(1).subagent(id).call().call()];
  const archive = archiveOf(parts[first]);
  await archive.sync();
  expect(await archive.write(parts[1 - first]).report("sessions")).toMatchObject([
    { session: "z-before", calls: 3, launches: 1 },
  ]);
});

test("a short agent id is unique only within its session", async () => {
  const agents = ["s1", "s2"].map((session) => new Transcript({ session }).subagent("a1").user("Look.").call());
  expect(await archiveOf(...agents).totals()).toMatchObject({ launches: 2, sessions: 2 });
});

test("a session's title is the last that the user chose, then the last generated, then its first request", async () => {
  const lines = new Transcript().user("Fix\nthe cart.").call();
  const archive = archiveOf(lines);
  const titleAfter = async (...records) => {
    lines.lines.push(...records);
    return (await archive.write(lines).session()).title;
  };
  const custom = (customTitle) => ({ type: "custom-title", customTitle });
  expect(await titleAfter()).toBe("Fix the cart.");
  expect(await titleAfter({ type: "ai-title", aiTitle: "Cart" })).toBe("Cart");
  expect(await titleAfter(custom("A"), custom("B"), custom("A"), { type: "ai-title", aiTitle: "Late" })).toBe("A");
});

test("an agent is linked by its brief even when that is not stored", async () => {
  const main = new Transcript().user("Go.").tool(launch(), "Two.");
  const archive = archiveOf(main, main.subagent("a1").user("Find the callers.").call());
  archive.settings.storeRequestText = false;
  expect((await archive.session()).runs[1].agent).toBe("Explore");
});

test("a session's project comes from its first line that has a directory", async () => {
  const lines = new Transcript()
    .user("Go.", { cwd: undefined })
    .call()
    .call({ line: { cwd: "/elsewhere" } });
  expect((await archiveOf(lines).session()).directory).toBe("/home/ana/shop");
});

test("a result that is written before its tool call still follows it", async () => {
  const read = toolUse("Read", { file_path: "/a.ts" });
  const lines = new Transcript()
    .result(read, "Text.")
    .call({ content: [read] })
    .call();
  const { steps } = (await archiveOf(lines).session()).main;
  expect(steps.map(({ inputs }) => inputs.map(({ name, target }) => [name, target]))).toEqual([
    [],
    [["Read", "/a.ts"]],
  ]);
});
