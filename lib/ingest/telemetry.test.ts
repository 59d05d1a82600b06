import { rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { MAX_BODY_BYTES } from "@/lib/clients/otlp";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { logsOf, sentCall, sentCallOf, sentCallsOf } from "@/test/telemetry";
import { receiveLogs } from "./telemetry";

const AGENT = "a0123456789abcdef";
const UNPROVEN = { output: 2, message: { stop_reason: null } };
const receive = (archive, text, isGzipped = false) => receiveLogs(archive.db, { bytes: Buffer.from(text), isGzipped });
const post = (archive, ...events) => receive(archive, logsOf(events));
const conversation = (options) => new Transcript(options).user("Fix the cart.").call().call({ read: 6000 });

describe.each(["transcripts", "telemetry"])("%s first", (first) => {
  async function archiveWith(transcripts, events, settings = {}) {
    const archive = new TestArchive(settings);
    const steps = [() => archive.write(...transcripts), () => post(archive, ...events)];
    for (const step of first === "telemetry" ? steps.reverse() : steps) {
      step();
      await archive.sync();
    }
    return archive;
  }

  test("a call known from both sides changes no report, however often it is sent", async () => {
    const main = conversation();
    const agent = main
      .subagent(AGENT)
      .user("Look around.")
      .call({ line: { attributionAgent: "reviewer" } });
    const events = [...sentCallsOf(main), ...sentCallsOf(agent, { "agent.name": "custom" })];
    const [joined, alone] = [await archiveWith([main, agent], [...events, ...events]), archiveOf(main, agent)];
    post(joined, ...events);
    for (const name of ["totals", "sessions", "ledger", "weekly-agents"]) {
      expect(await joined.report(name)).toEqual(await alone.report(name));
    }
    expect(await joined.session()).toMatchObject({ source: "test", copiesDropped: 0 });
  });

  test("the other calls are side calls, named by purpose, in the turn that they follow", async () => {
    const sources = [
      "prompt_suggestion",
      "side_question",
      "generate_session_title",
      "web_search_tool",
      "compact",
      "new",
    ];
    const at = (index) => `2026-10-05T09:00:3${index}Z`;
    const events = sources.map((source, index) => sentCall({ query_source: source, "event.timestamp": at(index) }));
    const archive = await archiveWith([conversation().wait(5).user("Thanks.").call()], events);
    const { main } = await archive.session();
    expect(main.sideCalls.map(({ call, turn }) => `${call.side} ${turn}`)).toEqual(
      ["suggestion", "question", "title", "web", "compaction", "other"].map((side) => `${side} 1`),
    );
    expect(main.durationMs).toBe(3000);
    expect(await archive.totals()).toMatchObject({ calls: 9, requests: 2, launches: 0, input: 30 + 2400 });
  });

  test.each([
    ["by its request", {}, {}],
    ["where the transcript has no request id", { requestId: undefined }, {}],
    ["where telemetry has none", {}, { request_id: undefined }],
    ["where a relay gives every call the same", { requestId: "r1" }, {}],
    ["where telemetry does not name the agent", {}, { agent_id: undefined }],
    ["where telemetry names another session", {}, { agent_id: undefined, "session.id": "before-resuming" }],
  ])("an unproven output is completed %s", async (_, line, attributes) => {
    const agent = new Transcript().subagent(AGENT).user("Look.");
    agent.call({ ...UNPROVEN, line }).call({ ...UNPROVEN, line });
    const archive = await archiveWith([agent], sentCallsOf(agent, { output_tokens: 80, ...attributes }));
    expect(await archive.totals()).toMatchObject({ calls: 2, output: 160, unproven_calls: 0, sessions: 1 });
  });

  test("a call that names neither its request nor its agent is not added to a transcript's", async () => {
    const main = conversation();
    const agent = main.subagent(AGENT).user("Look.").call({ read: 1 });
    const oldest = { request_id: undefined, agent_id: undefined, query_source: undefined };
    const events = [main, agent].flatMap((transcript) => sentCallsOf(transcript, oldest));
    expect(await (await archiveWith([main, agent], events)).totals()).toMatchObject({ calls: 3 });
    expect(await (await archiveWith([], events)).totals()).toMatchObject({ calls: 3 });
  });

  test("two requests are two calls, even with the same counts", async () => {
    const main = new Transcript().user("Go.").call();
    const again = sentCallOf(main.lines[1], { request_id: "req_of_another_attempt_0001" });
    expect(await (await archiveWith([main], [again])).totals()).toMatchObject({ calls: 2 });
  });

  test("a fork's copy counts once, and is completed, whoever owns it and if its origin is gone", async () => {
    const origin = new Transcript({ session: "origin" }).user("Go.").call(UNPROVEN);
    const events = sentCallsOf(origin, { output_tokens: 80 });
    for (const transcripts of [
      [origin, origin.fork("a-fork")],
      [origin, origin.fork("z-fork")],
      [origin.fork("fork")],
    ]) {
      const archive = await archiveWith(transcripts, events);
      expect(await archive.totals()).toMatchObject({ calls: 1, output: 80, unproven_calls: 0, sessions: 1 });
    }
  });

  test("a compaction that the client also logged counts once", async () => {
    const sent = sentCall({ query_source: "compact" });
    const usage = { input_tokens: 400, cache_read_input_tokens: 6000, output_tokens: 5 };
    const log = new Transcript({ agent: "model-calls" })
      .attachment({ type: "model_call", sent: { model: sent.model } })
      .attachment({ type: "model_call", came: { requestId: sent.request_id, stop_reason: "end_turn", usage } });
    expect(await (await archiveWith([conversation(), log], [sent])).totals()).toMatchObject({ calls: 3 });
  });

  test("a forgotten project takes its telemetry with it, and no other", async () => {
    const events = [sentCall(), sentCall({ "session.id": "runner" })];
    const archive = await archiveWith([conversation()], events, { forgottenProjects: ["/home/ana/shop"] });
    post(archive, sentCall(), sentCall({ "session.id": "runner" }));
    expect(await archive.report("sessions")).toMatchObject([{ session: "runner", calls: 2 }]);
  });

  test("forgetting the unknown project hides what has no transcript, and loses nothing else", async () => {
    const events = [sentCall(), sentCall({ "session.id": "runner" })];
    const archive = await archiveWith([conversation()], events, { forgottenProjects: ["unknown"] });
    expect(await archive.report("sessions")).toMatchObject([{ session: "session-1", calls: 3 }]);
  });
});

test("a call that is ahead of its line leaves the ledger, requests and launches alone", async () => {
  const [archive, main] = [new TestArchive(), conversation().user("And the total?")];
  const before = await archive.write(main).report("ledger");
  post(archive, sentCallOf(main.call({ read: 7000 }).lines.at(-1)));
  const isStepKind = ({ kind }) => kind !== "side_call";
  const volumes = (rows) => rows.filter(isStepKind).map(({ kind, raw }) => [kind, raw]);
  expect(volumes(await archive.report("ledger"))).toEqual(volumes(before));
  expect(await archive.totals()).toMatchObject({ calls: 3, requests: 2, launches: 0 });
  expect((await archive.session()).main.sideCalls).toMatchObject([{ turn: 2 }]);
  expect(await archive.write(main).report("ledger")).toEqual(await archiveOf(main).report("ledger"));
});

test("calls stay joined once their transcript is deleted", async () => {
  const main = conversation();
  const archive = archiveOf(main);
  await archive.sync();
  rmSync(archive.pathOf(main.path));
  await archive.sync();
  post(archive, ...sentCallsOf(main));
  expect(await archive.totals()).toMatchObject({ calls: 2 });
});

test("a session known only from telemetry counts, with its sub-agents and its price", async () => {
  const archive = new TestArchive();
  const inAgent = { agent_id: AGENT, "agent.name": "Explore", query_source: "agent:builtin:Explore" };
  post(
    archive,
    sentCall({ query_source: "sdk", model: "claude-sonnet-4-6[1m]", input_tokens: "400" }),
    sentCall(inAgent),
  );
  const cost = (2 * (400 * 3 + 6000 * 0.3 + 5 * 15)) / 1e6;
  expect(await archive.totals()).toMatchObject({
    calls: 2,
    sessions: 1,
    launches: 1,
    cost_usd: expect.closeTo(cost, 6),
  });
  const session = await archive.session();
  expect(session).toMatchObject({ source: "telemetry", directory: "unknown" });
  expect(session.runs.map(({ agent, sideCalls }) => `${agent} ${sideCalls[0].call.model}`)).toEqual([
    "main claude-sonnet-4-6",
    "Explore claude-sonnet-4-6",
  ]);
});

test("no prompt, reply or address is stored", async () => {
  const archive = new TestArchive();
  const secret = { prompt: "the marmalade plan", "user.email": "marmalade@example.com" };
  post(archive, { ...sentCall(secret), "event.name": "user_prompt" }, sentCall(secret));
  expect(await archive.totals()).toMatchObject({ calls: 1 });
  expect(archive.bytes()).not.toContain("marmalade");
});

test("a bad record costs only itself", async () => {
  const archive = new TestArchive();
  const faults = [
    { input_tokens: -1 },
    { output_tokens: "many" },
    { "session.id": undefined },
    { "event.timestamp": undefined },
  ];
  expect(post(archive, sentCall(), ...faults.map(sentCall))).toEqual({ stored: 1, rejected: 4 });
  expect(await archive.totals()).toMatchObject({ calls: 1 });
});

test("gzip is read, up to the limit", () => {
  const archive = new TestArchive();
  expect(receive(archive, gzipSync(logsOf([sentCall()])), true)).toEqual({ stored: 1, rejected: 0 });
  expect(receive(archive, gzipSync(Buffer.alloc(MAX_BODY_BYTES + 1, " ")), true)).toMatchObject({ status: 413 });
});

test.each([
  ["{", false, "not JSON"],
  ["", false, "not JSON"],
  ["[]", false, "resourceLogs"],
  ['{"resourceMetrics":[]}', false, "resourceLogs"],
  ["{}", true, "gzip"],
])("the body %j is refused", (text, isGzipped, cause) => {
  expect(receive(new TestArchive(), text, isGzipped)).toEqual({ status: 400, message: expect.stringContaining(cause) });
});
