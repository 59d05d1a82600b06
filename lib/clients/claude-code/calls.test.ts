import { describe, expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, text, toolUse, usage } from "@/test/claude-lines";

const ID = "msg_one_call_on_several_lines";
const asked = (options) => new Transcript(options).user("Fix the cart.");

describe("one call on several lines", () => {
  test("counts once, with a tool result between its lines", async () => {
    const read = toolUse("Read", { file_path: "/home/ana/shop/a.ts" });
    const lines = asked()
      .call({ id: ID })
      .call({ id: ID, content: [read] })
      .result(read, "a")
      .call({ id: ID });
    expect(await archiveOf(lines).totals()).toMatchObject({
      calls: 1,
      input: 10,
      cache_write: 1000,
      cache_read: 5000,
      output: 200,
      billable: 1210,
      raw: 6210,
      weighted: 10 + 1250 + 500 + 1000,
      cost_usd: (10 * 3 + 1000 * 3.75 + 5000 * 0.3 + 200 * 15) / 1e6,
    });
  });

  test.each([
    ["first", [2, 200]],
    ["last", [200, 2]],
  ])("ignores a placeholder output that comes %s", async (_, outputs) => {
    const lines = asked();
    for (const output of outputs) lines.call({ id: ID, output, message: output === 2 ? { stop_reason: null } : {} });
    expect(await archiveOf(lines).totals()).toMatchObject({ calls: 1, output: 200, unproven_calls: 0 });
  });

  test("is unproven when no line has a stop reason", async () => {
    const lines = asked().call({ output: 3, message: { stop_reason: null } });
    expect(await archiveOf(lines).totals()).toMatchObject({ calls: 1, output: 3, unproven_calls: 1 });
  });

  test("needs no request id", async () => {
    const line = { requestId: undefined };
    expect((await archiveOf(asked().call({ id: ID, line }).call({ id: ID, line })).totals()).calls).toBe(1);
  });
});

describe("a relay's short id", () => {
  test("is told apart by request id", async () => {
    const lines = asked();
    for (const requestId of ["a", "a", "b"]) lines.call({ id: "relay", line: { requestId } });
    expect((await archiveOf(lines).totals()).calls).toBe(2);
  });

  test("is otherwise told apart by session and input counts", async () => {
    const call = { id: "relay", line: { requestId: undefined } };
    const first = asked()
      .call(call)
      .call(call)
      .call({ ...call, read: 6000 });
    const second = asked({ session: "session-2" }).call(call);
    expect(await archiveOf(first, second).totals()).toMatchObject({ calls: 3, cache_read: 16_000 });
  });

  test("a call with no id at all is its line", async () => {
    const call = { message: { id: undefined } };
    expect((await archiveOf(asked().call(call).call(call)).totals()).calls).toBe(2);
  });
});

describe("iterations", () => {
  const iteration = (type, counts, model) => ({ type, model, ...usage(counts) });
  const withIterations = (top, ...iterations) => asked().call({ message: { usage: { ...usage(top), iterations } } });
  const alone = { write: 0, read: 0 };

  test("an advisor is a side call at its own price, and doubles no context", async () => {
    const archive = archiveOf(
      withIterations(
        { input: 2000, ...alone, output: 100 },
        iteration("message", { input: 900, ...alone, output: 40 }),
        iteration("advisor_message", { input: 4000, ...alone, output: 1000 }, "claude-opus-4-8"),
        iteration("message", { input: 1100, ...alone, output: 60 }),
      ),
    );
    const cost_usd = (2000 * 3 + 100 * 15 + 4000 * 5 + 1000 * 25) / 1e6;
    expect(await archive.totals()).toMatchObject({ calls: 2, input: 6000, output: 1100, cost_usd });
    expect((await archive.session()).main.steps.map(({ call }) => call.context)).toEqual([1100]);
  });

  test.each([
    [0, 1],
    [30, 2],
  ])("a declined attempt with %i output tokens makes %i billed calls", async (output, calls) => {
    const lines = withIterations(
      {},
      iteration("message", { output }, "claude-fable-5"),
      iteration("fallback_message", {}),
    );
    expect(await archiveOf(lines).totals()).toMatchObject({ calls, output: 200 + output });
  });
});

test("a compaction's usage comes from the log beside the session, and stays out of its run's size", async () => {
  const main = asked().call().compact().call();
  const log = main
    .subagent("model-calls")
    .attachment({ type: "model_call", sent: { model: "claude-opus-4-8", from: { runs: [{ first: "x" }] } } })
    .user("Summarise.", { isMeta: true })
    .attachment({
      type: "model_call",
      came: { requestId: "req_c", stop_reason: "end_turn", usage: usage({ input: 7000 }) },
    });
  const archive = archiveOf(main).writeFile(
    "projects/p/session-1/subagents/model-calls/calls.jsonl.record",
    String(log),
  );
  expect(await archive.totals()).toMatchObject({ calls: 3, input: 7020, launches: 0, compactions: 1 });
  expect(await archive.report("weekly-agents")).toMatchObject([{ agent: "main", median_billable: 2420, calls: 3 }]);
  expect((await archive.totals({ model: "claude-opus-4-8" })).calls).toBe(1);
});

test("a one-hour write costs twice the input price", async () => {
  const lines = asked().call({ input: 0, write: 100_000, write1h: 60_000, read: 0, output: 0 });
  expect(await archiveOf(lines).totals()).toMatchObject({ cache_write_1h: 60_000, weighted: 170_000, cost_usd: 0.51 });
});

test("an unknown model's tokens count and have no price; the client's own messages are no calls", async () => {
  const lines = asked()
    .call({ model: "claude-sonnet-4-6-turbo" })
    .call({ model: "<synthetic>", content: [text("No response.")], input: 0, write: 0, read: 0, output: 0 });
  expect(await archiveOf(lines).totals()).toMatchObject({ calls: 1, output: 200, unpriced_calls: 1, cost_usd: 0 });
});

test("a progress record's copy of an agent's call adds nothing", async () => {
  const lines = asked().call();
  lines.add({ type: "progress", data: { type: "agent_progress", message: asked().call().lines[1] } });
  expect((await archiveOf(lines).totals()).calls).toBe(1);
});
