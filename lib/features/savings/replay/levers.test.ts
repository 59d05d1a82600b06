import { describe, expect, test } from "vitest";
import { UserError } from "@/lib/util/errors";
import { archiveOf, TestArchive } from "@/test/archive";
import { SONNET, Transcript, toolUse } from "@/test/claude-lines";

// Sonnet 4.6, in dollars per million tokens: 3.75 to write for 5 minutes, 6 for an hour, 0.30 to read, 15 for output.
// Haiku 4.5 costs a third of that.

const HAIKU = "claude-haiku-4-5";
const PREFIX = 10_000;
/** Until a run shows otherwise, the ledger takes a token for 2.7 characters. */
const textOf = (tokens) => "x".repeat(Math.round(tokens * 2.7));

/** A first call of 10,000 tokens, then one more for each result. Calls write nothing, and the cache serves all it can. */
function conversation(results, { transcript = new Transcript(), hour = false, model = SONNET } = {}) {
  let [size, added, isCold] = [0, PREFIX, false];
  const counts = () => {
    const write = isCold ? size + added : added;
    const read = size + added - write;
    size += added;
    return { input: 0, output: 0, write, write1h: hour ? write : 0, read, model };
  };
  transcript.user("x");
  for (const result of results) {
    const { tokens, input = { file_path: "/shop/a.ts" }, pause = 0 } = result.tokens ? result : { tokens: result };
    transcript.tool(toolUse("Read", input), textOf(tokens), counts()).wait(pause);
    [added, isCold] = [tokens, pause > (hour ? 60 : 5)];
  }
  return transcript.call(counts());
}

async function receipt(transcripts, params, settings = {}) {
  const rows = await new TestArchive(settings).write(...[transcripts].flat()).report("savings", params);
  return Object.fromEntries(rows.map((row) => [row.lever, row]));
}

const bill = (write, read, saving, more = {}) => ({
  cache_write: write,
  cache_read: read,
  saving_usd: saving,
  ...more,
});

/** Prompts of 10k, 30k, 31k and 32k: 32k written and 71k read. */
const oneBigRead = (options) => conversation([20_000, 1_000, 1_000], options);

test("with no lever, the receipt is the metered total", async () => {
  const lines = await receipt(oneBigRead(), {});
  expect(Object.keys(lines)).toEqual(["none", "together"]);
  expect(lines.together).toMatchObject(bill(32_000, 71_000, 0, { cost_usd: 0.1413, basis: "simulated" }));
});

describe("compact", () => {
  test("saves where many calls follow", async () => {
    // Prompts of 10k, 110k, then 111k to 160k. The compaction reads 110k, and leaves prompts of 21k to 70k.
    const { compact } = await receipt(conversation([100_000, ...Array(50).fill(1_000)]), { compact: "100k" });
    const read = 10_000 + 110_000 + 10_000 + (49 * (21_000 + 69_000)) / 2;
    // Reads fall from 6.735M to 2.335M and save $1.32; the summary costs $0.15 to write out and $0.0375 to cache.
    expect(compact).toMatchObject(bill(170_000, read, 1.1325, { calls: 53, output: 10_000 }));
  });

  test("loses where the conversation ends soon after", async () => {
    const { compact } = await receipt(oneBigRead(), { compact: "25000" });
    expect(compact).toMatchObject(bill(42_000, 10_000 + 30_000 + 10_000 + 21_000, -0.1875, { calls: 5 }));
  });

  test("takes a percentage of the window", async () => {
    const { compact } = await receipt(oneBigRead(), { compact: "25%" }, { contextWindow: 100_000 });
    expect(compact.saving_usd).toBe(-0.1875);
    const haiku = () => oneBigRead({ model: HAIKU });
    expect((await receipt(haiku(), { compact: "15%" })).compact.calls).toBe(5);
    expect((await receipt(haiku(), { compact: "16%" })).compact.calls).toBe(4);
  });

  test("sizes a summary by the user's own compactions, which still happen", async () => {
    const own = oneBigRead().compact().call({ input: 0, output: 0, write: 4_000, read: PREFIX });
    const { compact } = await receipt(own, { compact: "25000" });
    const read = 10_000 + 30_000 + 10_000 + 15_000 + 10_000;
    expect(compact).toMatchObject({ output: 4_000, cache_write: 36_000 + 4_000, cache_read: read });
  });
});

describe("cap", () => {
  test("spares a result's write and every later read", async () => {
    const { cap } = await receipt(oneBigRead(), { cap: "5000" });
    expect(cap).toMatchObject(bill(17_000, 10_000 + 15_000 + 16_000, 0.06525));
  });

  test("spares it again where the cache had expired", async () => {
    const { cap } = await receipt(conversation([20_000, { tokens: 1_000, pause: 10 }]), { cap: "5000" });
    expect(cap).toMatchObject(bill(10_000 + 5_000 + 16_000, 10_000, 0.1125));
  });

  test("stops at the run's own compaction", async () => {
    const compacted = conversation([20_000]).compact().call({ input: 0, output: 0, write: 4_000, read: PREFIX });
    expect((await receipt(compacted, { cap: "5000" })).cap).toMatchObject(bill(19_000, 20_000, 0.05625));
  });

  test.each([
    ["a pattern", "*.log", { file_path: "/shop/logs/a.log" }, 0.0729],
    ["a path with brackets", "/shop/[id]/a.ts", { file_path: "/shop/[id]/a.ts" }, 0.0729],
    ["a worktree's copy", "/shop/a.ts", { file_path: "/shop/.claude/worktrees/fix/a.ts" }, 0.0729],
    ["another file", "*.log", { file_path: "/shop/a.ts" }, 0],
    ["a read by range", "*.log", { file_path: "/shop/a.log", offset: 50, limit: 900 }, 0],
    ["an image", "*.png", { file_path: "/shop/a.png" }, 0],
  ])("reads 2,000 tokens of a chosen file: %s", async (_, pattern, input, saving) => {
    const { cap } = await receipt(conversation([{ tokens: 20_000, input }, 1_000]), { "never-whole": pattern });
    expect(cap.saving_usd).toBe(saving);
  });
});

describe("remove", () => {
  const skills = { type: "skill_listing", names: ["pdf", "sql"], content: `- pdf: ${"x".repeat(2692)}\n- sql: SQL` };
  const server = { type: "mcp_instructions_delta", addedNames: ["crm"], addedBlocks: [textOf(1_000)] };
  const rules = {
    type: "instructions",
    files: [{ path: "/shop/CLAUDE.md", content: `${"x".repeat(26)}\n`.repeat(200) }],
  };

  test.each([
    [{ "remove-skill": "pdf" }, skills],
    [{ "remove-mcp": "crm" }, server],
    [{ "instruction-lines": "100" }, rules],
  ])("takes 1,000 tokens out of every call: %o", async (params, attachment) => {
    const { remove } = await receipt(oneBigRead({ transcript: new Transcript().attachment(attachment) }), params);
    expect(remove).toMatchObject(bill(31_000, 68_000, 0.00465));
  });

  test("counts once a listing that is sent again after a compaction", async () => {
    const transcript = conversation([], { transcript: new Transcript().attachment(skills) });
    transcript.compact().attachment(skills).call({ input: 0, output: 0, write: 4_000, read: PREFIX });
    expect((await receipt(transcript, { "remove-skill": "pdf" })).remove).toMatchObject(bill(13_000, 9_000, 0.00405));
  });
});

describe("model", () => {
  const team = (options) => {
    const main = oneBigRead();
    return [main, oneBigRead({ transcript: main.subagent("a1", { attributionAgent: "Explore" }), ...options })];
  };

  test("reprices one agent type", async () => {
    const { model } = await receipt(team(), { "run-on": `Explore=${HAIKU}` });
    expect(model).toMatchObject(bill(64_000, 142_000, 0.0942, { saving_weighted: 0 }));
  });

  test("loses on a dearer model", async () => {
    const { model } = await receipt(team({ model: HAIKU }), { "run-on": `Explore=${SONNET}` });
    expect(model.saving_usd).toBe(-0.0942);
  });

  test("leaves a call that the other model's window would not hold", async () => {
    const { model } = await receipt(conversation([195_000]), { "run-on": `main=${HAIKU}` });
    expect(model.saving_usd).toBe(0.025);
  });

  test("never prices an unpriced call, nor a model that has no price", async () => {
    const { model } = await receipt(team({ model: "mystery-1" }), { "run-on": `Explore=${HAIKU}` });
    expect(model).toMatchObject({ saving_usd: 0, cost_usd: 0.1413, unpriced_calls: 4 });
    const { cap } = await receipt(oneBigRead({ model: "mystery-1" }), { cap: "5000" });
    expect(cap).toMatchObject({ saving_usd: null, saving_weighted: 15_000 * 1.25 + 30_000 * 0.1 });
    await expect(receipt(team(), { "run-on": "Explore=mystery-1" })).rejects.toThrow(UserError);
  });
});

describe("cache", () => {
  /** Prompts of 10k, 30k and 31k, with a pause before the last. */
  const paused = (pause, hour) => conversation([20_000, { tokens: 1_000, pause }], { hour });

  test("an hour saves where a pause let the cache expire", async () => {
    // 61k at 3.75 and 10k at 0.30 become 31k at 6 and 40k at 0.30.
    const { cache } = await receipt(paused(20, false), { cache: "1h" });
    expect(cache).toMatchObject(bill(31_000, 40_000, 0.03375, { cache_write_1h: 31_000 }));
  });

  test.each([
    ["without a pause", 0, 31_000, -0.06975],
    ["where the pause is over an hour", 90, 61_000, -0.13725],
  ])("an hour loses %s", async (_, pause, written, saving) => {
    const { cache } = await receipt(paused(pause, false), { cache: "1h" });
    expect(cache).toMatchObject({ cache_write_1h: written, saving_usd: saving });
  });

  test("five minutes is the reverse", async () => {
    expect((await receipt(paused(0, true), { cache: "5m" })).cache).toMatchObject(bill(31_000, 40_000, 0.06975));
    expect((await receipt(paused(20, true), { cache: "5m" })).cache).toMatchObject(bill(61_000, 10_000, -0.03375));
  });

  test("keeps to its scope, and to models that offer the choice", async () => {
    expect((await receipt(paused(20, false), { cache: "1h", "cache-for": "agents" })).cache.saving_usd).toBe(0);
    expect((await receipt(oneBigRead({ model: "gpt-5" }), { cache: "1h" })).cache.cache_write_1h).toBe(0);
  });
});

describe("drop", () => {
  test("saves where little follows the result", async () => {
    const { drop } = await receipt(oneBigRead(), { "drop-after": "1" });
    expect(drop).toMatchObject(bill(32_000, 30_000, 0.0123));
  });

  test("loses where a small result breaks the cache of a large one", async () => {
    // The last call loses 1k, and so writes the 20k after it again.
    const { drop } = await receipt(conversation([1_000, 20_000, 1_000]), { "drop-after": "2" });
    expect(drop).toMatchObject(bill(52_000, 10_000 + 11_000 + 10_000, -0.0687));
  });
});

test("together, what two levers both save counts once", async () => {
  const { cap, model, together } = await receipt(oneBigRead(), { cap: "5000", "run-on": `main=${HAIKU}` });
  expect([cap.saving_usd, model.saving_usd]).toEqual([0.06525, 0.0942]);
  // 17k at 1.25 and 41k at 0.10.
  expect(together).toMatchObject({ cost_usd: 0.02535, saving_usd: 0.11595 });
});

test("a day's calls gain from what was cut the day before", async () => {
  const transcript = new Transcript({ start: "2026-10-05T23:58:00Z" });
  const archive = archiveOf(conversation([20_000, { tokens: 1_000, pause: 3 }], { transcript }));
  const [, cap] = await archive.report("savings", { cap: "5000", from: "2026-10-06" });
  // One day counts as a week.
  expect(cap).toMatchObject(bill(1_000, 15_000, 0.0045, { calls: 1, monthly_saving_usd: 0.019286 }));
});
