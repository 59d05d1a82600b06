import fc from "fast-check";
import { expect, test } from "vitest";
import { offeredIn } from "@/lib/features/setup/analysis/listings";
import { archiveOf } from "@/test/archive";
import { SONNET, Transcript, toolUse } from "@/test/claude-lines";
import { packTrace, unpackTrace } from "./packed-trace";
import { RunReplay } from "./replay-run";
import { createRules } from "./rules";
import { traceOf } from "./trace";

const SEEDED = { seed: 6, numRuns: 20 };
const COUNTERS = ["input", "cacheWrite", "cacheWrite1h", "cacheRead", "output"];
const HAIKU = "claude-haiku-4-5";

const tokens = fc.oneof(fc.constant(0), fc.nat(3_000), fc.nat(150_000));

/** Counters are unrelated from call to call, so contexts grow, shrink, miss the cache and fall to nothing. */
const step = fc.record({
  input: tokens,
  write: tokens,
  hourShare: fc.constantFrom(0, 0.3, 1),
  read: tokens,
  output: fc.nat(2_000),
  model: fc.constantFrom(SONNET, SONNET, HAIKU, "claude-sonnet-4", "mystery-1"),
  chars: fc.nat(60_000),
  pause: fc.constantFrom(0, 0, 10, 90, 900),
  before: fc.constantFrom(null, null, null, "compaction", "listing"),
  extra: fc.constantFrom(null, null, null, "message", "compaction", "advisor_message"),
});
const steps = fc.array(step, { minLength: 1, maxLength: 14 });

function fill(transcript, calls) {
  transcript.user("Go.");
  for (const { hourShare, chars, pause, before, extra, ...counts } of calls) {
    if (before === "compaction") transcript.compact();
    if (before) transcript.attachment({ type: "skill_listing", content: `- pdf: ${"x".repeat(chars)}` });
    const write1h = Math.floor(counts.write * hourShare);
    transcript
      .tool(toolUse("Read", { file_path: "/shop/a.log" }), "x".repeat(chars), { ...counts, write1h })
      .wait(pause);
    const { usage } = transcript.lines.at(-2).message;
    const part = (type, share) => ({ type, model: SONNET, cache_read_input_tokens: Math.floor(counts.read * share) });
    if (extra) usage.iterations = [part(extra, 0.3), part("message", 0.7)];
  }
  return transcript;
}

const archives = fc.tuple(steps, steps).map(([own, delegated]) => () => {
  const main = fill(new Transcript(), own);
  return archiveOf(main, fill(main.subagent("a1"), delegated));
});

const FILTERS = [{}, { from: "2026-10-06" }, { to: "2026-10-05" }, { model: SONNET }, { agent: "main" }];

const levers = fc.record(
  {
    compact: fc.constantFrom("1", "30k", "10%"),
    cap: fc.constantFrom("1", "3k"),
    "never-whole": fc.constant("*.log"),
    "remove-skill": fc.constant("pdf"),
    "run-on": fc.constant(`main=${HAIKU}`),
    cache: fc.constantFrom("5m", "1h"),
    "drop-after": fc.constantFrom("1", "3"),
  },
  { requiredKeys: [] },
);

test("with no lever, a stored trace sends every call again as it was", async () => {
  const rulesFor = createRules({}, { summaryTokens: 1, price: () => null, window: null });
  const countersOf = (call) => [call.model, ...COUNTERS.map((name) => call[name])];
  const property = fc.asyncProperty(archives, async (create) => {
    for (const run of (await create().session()).runs) {
      const trace = unpackTrace(packTrace(traceOf(run, offeredIn(run).listings)));
      const sent = [];
      const recorder = { bill: (_, call) => sent.push(countersOf(call)), note: () => sent.push("an effect") };
      new RunReplay(trace, rulesFor({ agent: run.agent, model: SONNET, trace }), recorder).play();
      const metered = [...run.steps, ...run.sideCalls].map(({ call }) => countersOf(call));
      expect(sent.sort()).toEqual(metered.sort());
    }
  });
  await fc.assert(property, SEEDED);
});

test("with no lever, the replay equals the metered total under any filter", async () => {
  const property = fc.asyncProperty(archives, async (create) => {
    const archive = create();
    for (const filter of FILTERS) {
      const totals = await archive.totals(filter);
      const together = (await archive.report("savings", filter)).at(-1);
      for (const column of ["calls", "input", "cache_write", "cache_write_1h", "cache_read", "output", "weighted"]) {
        expect(together[column]).toBe(totals[column]);
      }
      expect(together.unpriced_calls).toBe(totals.unpriced_calls);
      // Both are rounded to six decimals, after sums taken in different orders.
      expect(Math.abs(together.cost_usd - totals.cost_usd)).toBeLessThan(1.5e-6);
    }
  });
  await fc.assert(property, SEEDED);
});

test("no saving is larger than the spend, and no count is negative", async () => {
  const property = fc.asyncProperty(
    archives,
    fc.array(levers, { minLength: 5, maxLength: 5 }),
    async (create, pulled) => {
      const archive = create();
      for (const [index, filter] of FILTERS.entries()) {
        const [metered, ...lines] = await archive.report("savings", { ...filter, ...pulled[index] });
        for (const line of lines) {
          expect(line.saving_usd ?? 0).toBeLessThanOrEqual(metered.cost_usd);
          expect(line.saving_weighted).toBeLessThanOrEqual(metered.weighted);
          expect(Math.min(line.input, line.cache_read, line.cache_write_1h)).toBeGreaterThanOrEqual(0);
          expect(line.cache_write).toBeGreaterThanOrEqual(line.cache_write_1h);
          if (line.lever === "cap" || line.lever === "remove") expect(line.saving_weighted).toBeGreaterThanOrEqual(0);
          if (line.lever === "cache" || line.lever === "model") expect(line.raw).toBe(metered.raw);
        }
      }
    },
  );
  await fc.assert(property, SEEDED);
});
