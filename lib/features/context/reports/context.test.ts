import { describe, expect, it } from "vitest";
import { sumBy } from "@/lib/util/collections";
import { archiveOf, TestArchive } from "@/test/archive";
import { usage } from "@/test/claude-lines";
import { Conversation } from "@/test/conversation";

const HAIKU = "claude-haiku-4-5";
const start = (envelope) => new Conversation(envelope).ask();

it("splits the input by what could trim it, leaving the output out", async () => {
  const archive = archiveOf(start().read("/a", 1000).step({ output: 70 }));
  expect(await archive.report("reach")).toMatchObject([
    { reach: "hook", raw: 1000 },
    { reach: "configuration", raw: 20_000 },
    { reach: "neither", raw: 200 },
  ]);
});

describe("cache misses", () => {
  const lost = 10_000;
  const causesIn = async (transcript) =>
    (await archiveOf(transcript).report("missed-calls")).map(({ cause, reason }) => reason ?? cause);

  it.each([
    ["pause", start().step().wait(6).step({ lost, reason: "previous_message_not_found" })],
    ["other", start().step().wait(4).step({ lost })],
    ["other", start().step({ oneHour: true }).step().wait(50).step({ lost })],
    ["pause", start().step({ oneHour: true }).wait(61).step({ lost })],
    ["model_switch", start().step().step({ lost, model: HAIKU })],
    ["tools_changed", start().step().step({ lost, reason: "tools_changed" })],
    ["other", start().step().step({ lost, reason: "unavailable" })],
    ["compaction", start().step().summarise().step({ lost })],
  ])("finds the cause %s (%#)", async (cause, transcript) => {
    expect(await causesIn(transcript)).toEqual([cause]);
  });

  it("does not count a first call, a pause that the cache outlived, or a few uncached tokens", async () => {
    expect(await causesIn(start().step().wait(30).step().step({ lost: 1999 }))).toEqual([]);
  });

  it("adds up to the ledger's surcharge, and sorts by length of pause", async () => {
    const archive = archiveOf(
      start().step().step({ lost: 100 }).wait(10).step({ lost }).wait(600).step({ lost: 4000 }),
    );
    const rows = await archive.report("cache-misses");
    // Written again at 1.25, where a read is 0.1.
    expect(rows).toEqual([
      { cause: "pause", reason: null, misses: 2, tokens: 14_000, weighted: 16_100, cost_usd: 0.0483 },
      { cause: "minor", reason: null, misses: null, tokens: null, weighted: 115, cost_usd: 0.000345 },
    ]);
    const { weighted } = (await archive.report("ledger")).find(({ kind }) => kind === "cache_miss");
    expect(sumBy(rows, (row) => row.weighted)).toBe(weighted);
    const bands = await archive.report("cache-misses", { by: "pause" });
    expect(bands.filter((band) => band.misses > 0)).toMatchObject([
      { pause_up_to: "15m", tokens: 10_000 },
      { pause_up_to: "longer", tokens: 4000 },
    ]);
  });
});

describe("context size", () => {
  // Haiku's window is 200,000 tokens.
  function callsOf(model, ...contexts) {
    const transcript = start();
    for (const read of contexts) transcript.call({ model, input: 0, write: 0, read, output: 100 });
    return transcript;
  }
  const large = async (archive, params) =>
    sumBy(await archive.report("context-sizes", params), (bin) => bin.large_calls);

  it("counts the calls and the spend above 40% of the model's window", async () => {
    const archive = archiveOf(callsOf(HAIKU, 20_000, 80_000, 80_001, 120_000));
    const bins = (await archive.report("context-sizes")).filter((bin) => bin.calls > 0);
    expect(bins.map((bin) => [bin.from_tokens, bin.below_tokens, bin.calls, bin.large_calls])).toEqual([
      [20_000, 25_000, 1, 0],
      [80_000, 85_000, 2, 1],
      [120_000, 125_000, 1, 1],
    ]);
    expect(await archive.report("large-contexts")).toMatchObject([
      { session: "session-1", peak_context: 120_000, calls: 2, raw: 200_201, cost_usd: 0.021 },
    ]);
    expect(await large(archive, { threshold: "50" })).toBe(1);
    await expect(archive.report("context-sizes", { threshold: "0" })).rejects.toThrow("from 1 to 100");
  });

  it("guesses no window for an unknown model, and takes the user's own over any", async () => {
    expect(await large(archiveOf(callsOf("unlisted", 900_000)))).toBe(0);
    expect(await large(new TestArchive({ contextWindow: 50_000 }).write(callsOf(HAIKU, 20_000, 20_001)))).toBe(1);
  });

  it("estimates a compaction whose call the transcript leaves out", async () => {
    const archive = archiveOf(start().read("/a", 49_900).step().summarise().step());
    // 60,000 read at $0.30 a million, and 1,000 written at $15.
    expect(await archive.report("compactions")).toMatchObject([
      {
        trigger: "auto",
        before: 60_000,
        after: 11_000,
        measured: false,
        raw: 61_000,
        weighted: 11_000,
        cost_usd: 0.033,
      },
    ]);
  });

  it("measures one whose call is there, even before another call has followed", async () => {
    const iterations = [{ type: "compaction", ...usage({ input: 1000, write: 0, read: 10_000, output: 400 }) }];
    const message = { usage: { ...usage({ input: 0, write: 10_100, read: 0 }), iterations } };
    const transcript = start().call({ model: HAIKU, message }).compact(10_100);
    expect(await archiveOf(transcript).report("compactions")).toMatchObject([
      { before: 10_100, after: null, measured: true, raw: 11_400, cost_usd: 0.004 },
    ]);
  });
});

describe("the prefix", () => {
  function sessionWith(prefix, day) {
    const transcript = new Conversation({
      session: `s-${day}`,
      start: new Date(Date.UTC(2026, 9, 5 + day)).toISOString(),
    });
    transcript.fresh = prefix;
    return transcript;
  }

  it("is followed week by week, and noticed when it grows back", async () => {
    const sizes = [30_000, 20_000, 26_000].flatMap((size) => Array(7).fill(size));
    const archive = archiveOf(...sizes.map((size, day) => sessionWith(size, day).ask().step()));
    expect((await archive.report("weekly-prefix")).map((row) => [row.week, row.runs, row.median_prefix])).toEqual([
      ["2026-10-05", 7, 30_000],
      ["2026-10-12", 7, 20_000],
      ["2026-10-19", 7, 26_000],
    ]);
    expect(await archive.report("prefix")).toMatchObject([
      { project: "shop", agent: "main", runs: 21, first: 30_000, latest: 26_000, grew_back_from: 20_000, rest: null },
    ]);
  });

  const instructions = (chars) => ({
    type: "instructions",
    files: [{ path: "/a/CLAUDE.md", content: "i".repeat(chars) }],
  });

  it("has the parts that were on offer at the first call, each counted once", async () => {
    const transcript = sessionWith(10_000, 0)
      .attachment(instructions(5400))
      .attachment(instructions(5400))
      .ask()
      .step();
    transcript.attachment({ type: "skill_listing", content: "- late: offered after the first call" }).step();
    expect(await archiveOf(transcript).report("prefix")).toMatchObject([
      { instructions: 2000, skills: null, system: null, rest: 8000 },
    ]);
  });

  it("is never smaller than its parts", async () => {
    const transcript = sessionWith(1000, 0).attachment(instructions(9000)).ask().step();
    expect(await archiveOf(transcript).report("prefix")).toMatchObject([{ instructions: 1000, rest: 0 }]);
  });
});
