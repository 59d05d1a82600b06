import { describe, expect, it } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript, text, toolUse } from "@/test/claude-lines";

// Until a run shows its own rate, text is sized at 2.7 characters a token.
const REQUEST = "r".repeat(270);
const opened = () => new Transcript().user(REQUEST);
const first = { input: 0, write: 10_100, read: 0 };

async function kindsOf(transcript, params) {
  const rows = await archiveOf(transcript).report("ledger", params);
  return Object.fromEntries(rows.filter((row) => row.weighted > 0).map(({ kind, ...figures }) => [kind, figures]));
}

const entered = (kinds) => Object.fromEntries(Object.entries(kinds).map(([kind, row]) => [kind, row.entered]));

describe("what enters", () => {
  it("splits the first prompt into the request and the prefix", async () => {
    const kinds = await kindsOf(opened().call({ ...first, output: 50 }));
    expect(entered(kinds)).toEqual({ prefix: 10_000, request: 100, output: 50 });
    expect(kinds.prefix).toEqual({ entered: 10_000, raw: 10_000, weighted: 12_500, cost_usd: 0.0375 });
  });

  it("gives growth to the previous output first, and what its text leaves to thinking", async () => {
    const transcript = opened()
      .call({ ...first, output: 500, content: [{ type: "thinking", thinking: "" }, text("a".repeat(540))] })
      .user("q".repeat(81))
      .call({ input: 0, write: 530, read: 10_100, output: 1 });
    expect(entered(await kindsOf(transcript))).toMatchObject({ assistant: 200, thinking: 300, request: 130 });
  });

  it("gives to thinking an output that its text cannot hold, even without a thinking block", async () => {
    const transcript = opened()
      .call({ ...first, output: 5000 })
      .call({ input: 0, write: 5000, read: 10_100 });
    const entries = [...(await archiveOf(transcript).session()).main.ledger.entries];
    expect(entries.filter(({ step }) => step === 1).map(({ kind, tokens }) => [kind, tokens])).toEqual([
      ["assistant", 5],
      ["thinking", 4995],
    ]);
  });

  it("shares the rest between the new blocks by their length", async () => {
    const [small, large] = ["Grep", "Glob"].map((name) => toolUse(name, { pattern: "total".repeat(8) }));
    const transcript = opened()
      .call({ ...first, output: 40, content: [small, large] })
      .result(small, "s".repeat(1000))
      .result(large, "l".repeat(3000))
      .call({ input: 0, write: 1640, read: 10_100 });
    const entries = [...(await archiveOf(transcript).session()).main.ledger.entries];
    expect(entries.filter(({ step }) => step === 1).map(({ kind, tokens }) => [kind, tokens])).toEqual([
      ["tool_call", 20],
      ["tool_call", 20],
      ["tool_result", 400],
      ["tool_result", 1200],
    ]);
  });

  it("goes by length alone where the output count is unproven", async () => {
    const transcript = opened()
      .call({ ...first, output: 1, content: [text("a".repeat(900))], message: { stop_reason: null } })
      .user("q".repeat(300))
      .call({ input: 0, write: 400, read: 10_100 });
    expect(entered(await kindsOf(transcript))).toMatchObject({ assistant: 300, request: 200 });
  });

  it("leaves unexplained what exceeds one token a character, plus 200", async () => {
    const transcript = opened()
      .tool(toolUse("Grep"), "x".repeat(100), { ...first, output: 30 })
      .call({ input: 0, write: 5030, read: 10_100 });
    expect(entered(await kindsOf(transcript))).toMatchObject({ tool_result: 300, unexplained: 4700 });
  });
});

describe("what stays", () => {
  const withResult = () =>
    opened()
      .tool(toolUse("Grep"), "x".repeat(2700), { ...first, output: 0 })
      .call({ input: 0, write: 1000, read: 10_100, output: 0 });
  const again = { input: 0, write: 0, read: 11_100, output: 0 };

  it("pays the cache-read rate at each later call", async () => {
    const { tool_result } = await kindsOf(withResult().call(again).call(again));
    expect(tool_result).toEqual({ entered: 1000, raw: 3000, weighted: 1250 + 2 * 100, cost_usd: 0.00375 + 2 * 0.0003 });
  });

  it("pays no more when the cache misses: the surcharge is a kind of its own, with no volume", async () => {
    const kinds = await kindsOf(withResult().call({ ...again, write: 11_100, read: 0 }));
    expect(kinds.tool_result.weighted).toBe(1250 + 100);
    expect(kinds.cache_miss).toEqual({ entered: 0, raw: 0, weighted: 12_765, cost_usd: 0.038295 });
  });

  it("ends at a compaction, which starts again from the prefix and a summary", async () => {
    const after = { input: 0, write: 600, read: 10_000, output: 0 };
    const kinds = await kindsOf(
      withResult()
        .compact()
        .call(after)
        .call({ ...after, write: 0, read: 10_600 }),
    );
    expect(kinds.tool_result.raw).toBe(1000);
    expect(kinds.summary).toMatchObject({ entered: 600, raw: 1200 });
    expect(kinds.prefix).toMatchObject({ entered: 10_000, raw: 40_000 });
  });

  it("shrinks in proportion when the context falls for another reason", async () => {
    const kinds = await kindsOf(withResult().call({ ...again, read: 10_550 }));
    expect([kinds.tool_result.raw, kinds.request.raw, kinds.prefix.raw]).toEqual([1500, 250, 30_000]);
  });

  it("is charged to the day of each call, not to the day on which it entered", async () => {
    const kinds = await kindsOf(
      withResult()
        .wait(24 * 60)
        .call(again),
      { from: "2026-10-06" },
    );
    expect(kinds.tool_result).toMatchObject({ entered: 0, raw: 1000, weighted: 100 });
  });

  it("is inherited by a fork, beyond the size of its origin's first prompt", async () => {
    const origin = withResult();
    const fork = origin
      .fork("session-2")
      .user(REQUEST)
      .call({ ...again, write: 100 });
    const entries = [...(await archiveOf(origin, fork).session("session-2")).main.ledger.entries];
    const sizeOf = (kind) => entries.find((entry) => entry.kind === kind).tokens;
    expect(sizeOf("prefix")).toBeCloseTo(10_100);
    expect(sizeOf("inherited")).toBeCloseTo(1000);
  });
});
