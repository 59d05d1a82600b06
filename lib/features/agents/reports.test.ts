import { describe, expect, it } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, text, toolUse } from "@/test/claude-lines";

const OPUS = "claude-opus-4-6";
const ONLY_OUTPUT = { input: 0, write: 0, read: 0 };

/** Launches the agents in one call of the main thread. `work` writes what each does after its brief. */
function launchTogether(main, ...agents) {
  const uses = agents.map(({ type = "Explore", brief = "Look around." }) =>
    toolUse("Agent", { subagent_type: type, prompt: brief, description: brief.slice(0, 20) }),
  );
  main.call({ content: uses, ...ONLY_OUTPUT, output: 100 });
  const transcripts = agents.map(({ work }, index) =>
    work(main.subagent(uses[index].id.replace("toolu_", "a")).user(uses[index].input.prompt)),
  );
  transcripts.forEach((transcript, index) => {
    main.result(uses[index], "Done.", { toolUseResult: { status: "completed", agentId: transcript.agent } });
  });
  main.wait(60);
  return transcripts;
}

function oneByOne(agents) {
  const main = new Transcript().user("Go");
  const transcripts = agents.flatMap((agent) => launchTogether(main, agent));
  return [main, ...transcripts];
}

function together(agents) {
  const main = new Transcript().user("Go");
  return [main, ...launchTogether(main, ...agents)];
}

const spending = (output, model) => (agent) => agent.call({ ...ONLY_OUTPUT, output, model });
const replying = (words) => (agent) => agent.call({ content: [text("word ".repeat(words))], output: 1000 });

describe("agent types", () => {
  const sizes = [100, 200, 300, 400, 2000];
  const archive = () =>
    archiveOf(
      ...oneByOne([
        ...sizes.map((size) => ({ work: spending(size) })),
        { type: "reviewer", work: spending(400, OPUS) },
      ]),
    );

  it("have a median, a p90 and a share of all spend", async () => {
    // All spend is 3,000 + 400, and 100 for each of the main thread's six calls.
    expect(await archive().report("agents")).toMatchObject([
      { agent: "Explore", launches: 5, median_billable: 300, p90_billable: 1360, median_calls: 1, share: 0.75 },
      { agent: "reviewer", launches: 1, median_billable: 400, share: 0.1 },
    ]);
  });

  it("keep their share of all spend under an agent filter, and group by model", async () => {
    const rows = await archive().report("agents", { agent: "reviewer", by: "model" });
    expect(rows).toMatchObject([{ model: OPUS, launches: 1, share: 0.1 }]);
  });

  it("mark a run at over three times the median, but only among five or more", async () => {
    const rows = await archive().report("launches");
    expect(rows.filter((row) => row.outlier)).toMatchObject([{ size_billable: 2000, multiple: 6.666667 }]);
    expect(rows.find((row) => row.agent === "reviewer").multiple).toBeNull();
    expect(await archive().report("launches", { show: "outliers" })).toHaveLength(1);
  });

  it("leave out of a duration the wait before an agent is resumed", async () => {
    const work = (agent) =>
      agent.call().wait(600).user("The date has changed.", { isMeta: true }).user("One more thing.").call();
    const [{ median_duration_ms }] = await archiveOf(...oneByOne([{ work }])).report("agents");
    expect(median_duration_ms).toBe(2000);
  });

  it("count failed tool calls", async () => {
    const work = (agent) =>
      agent
        .tool(toolUse("Bash", { command: "ls" }), "a")
        .tool(toolUse("Bash", { command: "nope" }), "not found", {}, { isError: true })
        .call();
    expect(await archiveOf(...oneByOne([{ work }])).report("agents")).toMatchObject([{ tool_error_rate: 0.5 }]);
  });

  it("never give an unpriced run a cost of zero", async () => {
    const unpriced = archiveOf(...oneByOne([{ work: spending(100, "mystery-1") }]));
    expect(await unpriced.report("agents", { unit: "cost" })).toMatchObject([{ median_cost: null, share: null }]);
    expect(await unpriced.report("model-tiers")).toMatchObject([{ cost_usd: null, saving_usd: null }]);
  });

  it("refuse an unknown grouping", async () => {
    await expect(archive().report("agents", { by: "colour" })).rejects.toThrow('by: "colour" is not one of');
  });
});

describe("briefs", () => {
  const BOUNDED = "Stop once the tests pass. Report in under 20 words.";

  it("are checked against the report, not against all that the agent wrote", async () => {
    const chatty = (agent) =>
      replying(20)(agent.tool(toolUse("Bash"), "ok", { content: [text("word ".repeat(500)), toolUse("Bash")] }));
    const archive = archiveOf(
      ...oneByOne([
        { brief: BOUNDED, work: chatty },
        { brief: BOUNDED, work: replying(21) },
        { brief: "Under 20 words.", work: replying(5) },
        { brief: "Be thorough.", work: replying(900) },
      ]),
    );
    expect(await archive.report("weekly-briefs")).toMatchObject([
      { week: "2026-10-05", bounded: 2, unbounded: 2, unbounded_share: 0.5, checked: 3, over_budget: 1 },
    ]);
    expect(await archive.report("launches", { show: "over" })).toMatchObject([
      { stop_condition: "Stop once the tests pass", output_budget: "under 20 words", report_words: 21 },
    ]);
  });

  it("take the report from the tool that hands it back, and have none for an agent cut short", async () => {
    const handback = toolUse("SubagentHandback", { message: "word ".repeat(30) });
    const archive = archiveOf(
      ...oneByOne([
        { brief: BOUNDED, work: (agent) => replying(1)(agent.tool(handback, "ok")) },
        { brief: BOUNDED, work: (agent) => agent.call({ content: [text("word ".repeat(50)), toolUse("Bash")] }) },
      ]),
    );
    expect(await archive.report("launches")).toMatchObject([
      { report_words: 30, over_output: true },
      { report_words: null, over_output: null },
    ]);
  });

  it("give a time budget to overrun, and a duration from which to suggest one", async () => {
    const lasting = (minutes) => ({ brief: "≤ 10 min", work: (agent) => agent.wait(minutes).call() });
    const archive = archiveOf(...oneByOne([lasting(2), lasting(4.25), lasting(11)]));
    expect(await archive.report("briefs")).toMatchObject([{ checked: 3, over_budget: 1 }]);
    const [budget] = await archive.report("brief-budgets", { language: "fr" });
    expect(budget).toMatchObject({
      median_duration_ms: 256_000,
      minutes: 9,
      lines: expect.stringContaining("9 min au plus"),
    });
  });

  it("are unknown, not unbounded, when they are not stored", async () => {
    const archive = new TestArchive({ storeRequestText: false }).write(...oneByOne([{ work: replying(5) }]));
    expect(await archive.report("briefs")).toMatchObject([{ unknown: 1, unbounded: 0, unbounded_share: null }]);
  });

  it("are unknown when their end was cut off", async () => {
    const archive = archiveOf(...oneByOne([{ brief: "Look. ".repeat(3000) + BOUNDED, work: replying(5) }]));
    expect(await archive.report("briefs")).toMatchObject([{ unknown: 1 }]);
  });
});

describe("fan-outs", () => {
  /** A prefix of about 5,000 tokens, then a result of 1,000 that is written to the cache and never read again. */
  const fetching = (name, input) => (agent) =>
    agent
      .tool(toolUse(name, input), "x".repeat(2700), { input: 0, write: 5000, read: 0, output: 50 })
      .call({ input: 0, write: 1050, read: 5000, output: 10 });
  const distinct = ["Map the billing code.", "Why is login slow?", "List our suppliers."];
  const threeCalling = (name, inputOf) =>
    archiveOf(...together(distinct.map((brief, index) => ({ brief, work: fetching(name, inputOf(index)) }))));

  it("are agents launched together, never one after another", async () => {
    const agents = [100, 200, 600].map((size, index) => ({ brief: distinct[index], work: spending(size) }));
    expect(await archiveOf(...oneByOne(agents)).report("fan-outs")).toEqual([]);
    expect(await archiveOf(...together(agents)).report("fan-outs")).toMatchObject([
      { agents: 3, size_billable: 900, multiple: 4.5, one_question: false },
    ]);
  });

  it("include agents sent to the background by consecutive calls", async () => {
    const main = new Transcript().user("Go");
    const work = (agent) => agent.call().wait(5).call();
    const first = launchTogether(main, { work });
    const second = launchTogether(main.wait(-60), { work });
    expect(await archiveOf(main, ...first, ...second).report("fan-outs")).toMatchObject([{ agents: 2 }]);
  });

  it("stay whole under a filter that keeps one of their agents", async () => {
    const archive = archiveOf(...together([{ work: spending(100) }, { type: "reviewer", work: spending(300) }]));
    expect(await archive.report("fan-outs", { agent: "reviewer" })).toMatchObject([{ agents: 2, multiple: 2 }]);
  });

  it.each([
    ["file", "Read", { file_path: "/shop/a.ts" }, "/shop/a.ts"],
    ["command", "Bash", { command: "npm test" }, "npm test"],
    ["url", "WebFetch", { url: "https://example.com/a" }, "https://example.com/a"],
  ])("pay for the same %s all but once", async (kind, name, input, target) => {
    const archive = threeCalling(name, () => input);
    // Two repeats of 1,000 tokens, at $3.75 a million.
    expect(await archive.report("repeated-work")).toMatchObject([
      { kind, target, agents: 3, calls: 2, tokens: 2000, cost_usd: 0.0075 },
    ]);
    const [{ prefix_each }] = await archive.report("fan-outs");
    expect(prefix_each).toBeCloseTo(4993, -1);
  });

  it.each([
    ["tool", "mcp__crm__lookup", (id) => ({ id }), "mcp__crm__lookup"],
    ["host", "Bash", (id) => ({ command: `curl https://api.example.com/${id}` }), "api.example.com"],
  ])("could batch calls to one %s", async (kind, name, inputOf, target) => {
    expect(await threeCalling(name, inputOf).report("repeated-work")).toMatchObject([{ kind, target, tokens: 2000 }]);
  });

  it("repeat nothing by reading different parts of a file", async () => {
    const archive = threeCalling("Read", (index) => ({ file_path: "/shop/a.ts", offset: 100 * index, limit: 100 }));
    expect(await archive.report("repeated-work")).toEqual([]);
  });

  it("add up the repeats that are too small to list", async () => {
    const readAll = (agent) => {
      for (let file = 0; file < 8; file++)
        agent.tool(toolUse("Read", { file_path: `/${file}` }), "x", { read: 5000 * file });
      return agent.call({ read: 40_000 });
    };
    const rows = await archiveOf(...together([{ work: readAll }, { work: readAll }])).report("repeated-work");
    expect(rows.filter(({ target }) => target !== null)).toHaveLength(5);
    expect(rows.filter(({ target }) => target === null)).toMatchObject([{ calls: 3 }]);
  });

  it("flag one question only at over twice one agent's size", async () => {
    const asking = (count) => archiveOf(...together(Array(count).fill({ work: spending(1000) })));
    expect(await asking(2).report("repeated-work")).toEqual([]);
    // Two agents too many, of 1,000 output tokens at $15 a million.
    expect(await asking(3).report("repeated-work")).toMatchObject([
      { kind: "question", agents: 3, tokens: 2000, cost_usd: 0.03 },
    ]);
  });
});

describe("one tier down", () => {
  const agents = [
    { type: "collector", work: spending(100_000, OPUS) },
    { type: "reviewer", work: spending(50_000, OPUS) },
    { type: "Explore", work: spending(1000, "claude-haiku-5-5") },
  ];

  it("is priced for every type, and recommended only for the mechanical", async () => {
    const archive = new TestArchive({ mechanicalAgents: ["collector", "Explore"] }).write(...oneByOne(agents));
    // Output costs $25 a million on this Opus and $10 on the newest Sonnet.
    expect(await archive.report("model-tiers")).toMatchObject([
      { agent: "collector", lower_models: "claude-sonnet-5-6", cost_usd: 2.5, saving_usd: 1.5, recommended: true },
      { agent: "reviewer", saving_usd: 0.75, recommended: false },
      { agent: "Explore", lower_models: null, saving_usd: null, recommended: false },
    ]);
  });

  it("gives a type on several models the saving of the one model that it names", async () => {
    const launches = [spending(100_000, OPUS), ...Array(3).fill(spending(100_000, "claude-haiku-4-5"))];
    // $2.50 on Opus and $1.50 on Haiku, against 400,000 tokens at $0.50 a million.
    expect(await archiveOf(...oneByOne(launches.map((work) => ({ work })))).report("model-tiers")).toMatchObject([
      { lower_models: "claude-haiku-5-5", cost_usd: 4, lower_cost_usd: 0.2, saving_usd: 3.8 },
    ]);
  });

  it("follows the user's own prices", async () => {
    const prices = { "claude-sonnet-5-6": { input: 1, write5m: 1, write1h: 1, read: 0.1, output: 5 } };
    const [collector] = await new TestArchive({ prices }).write(...oneByOne(agents)).report("model-tiers");
    expect(collector.lower_cost_usd).toBe(0.5);
  });

  it("counts the runs that would not fit the lower model", async () => {
    const archive = archiveOf(
      ...oneByOne([999_000, 1_001_000].map((read) => ({ work: (agent) => agent.call({ read, write: 0 }) }))),
    );
    expect(await archive.report("model-tiers")).toMatchObject([{ lower_models: "claude-haiku-5-5", too_large: 1 }]);
  });
});
