import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Rollout } from "@/test/codex-lines";

const FIRST = { input: 1000, cached: 600, written: 100, output: 50, reasoning: 20 };
const SECOND = { input: 2000, cached: 1000, output: 70 };
const ONE_CALL = { calls: 1, input: 300, cache_read: 600, cache_write: 100, output: 50 };

const asked = (model) => new Rollout("main").turn("turn-1", "Fix the cart", model);
const totalsOf = (...rollouts) => archiveOf(...rollouts).totals();
const sums = (input, output) => ({ input_tokens: input, output_tokens: output, total_tokens: input + output });

test.each([
  ["a count alone", (rollout) => rollout.count(FIRST)],
  ["a record alone", (rollout) => rollout.record("r1", FIRST)],
  ["a record, then its count", (rollout) => rollout.record("r1", FIRST).count(FIRST)],
  ["a count, then its record", (rollout) => rollout.count(FIRST).record("r1", FIRST)],
  ["a record written twice", (rollout) => rollout.record("r1", FIRST).record("r1", FIRST)],
  ["a count repeated in the next turn", (rollout) => rollout.count(FIRST).turn("turn-2", "Again").recount()],
  ["a size estimate after it", (rollout) => rollout.count(FIRST).count({ input: 0, output: 0, reasoning: 1 })],
])("%s is one call", async (_, write) => {
  expect(await totalsOf(write(asked()))).toMatchObject(ONE_CALL);
});

test.each([
  ["counts", (rollout) => rollout.count(FIRST).count(FIRST)],
  ["records", (rollout) => rollout.record("r1", FIRST).count(FIRST).record("r2", FIRST).count(FIRST)],
])("two responses of one size stay two, as %s", async (_, write) => {
  expect(await totalsOf(write(asked()))).toMatchObject({ calls: 2, output: 100 });
});

test("without the last usage, a call is the growth of the totals, and a fall is a new baseline", async () => {
  const rollout = asked();
  for (const total of [sums(1000, 10), sums(2500, 30), sums(400, 5), sums(1000, 12)]) {
    rollout.event("token_count", { info: { total_token_usage: total } });
  }
  expect(await totalsOf(rollout)).toMatchObject({ calls: 3, input: 1000 + 1500 + 600, output: 10 + 20 + 7 });
});

test("threads whose turns have no ids, or counted ones, do not take each other's calls", async () => {
  const rollouts = [undefined, undefined, "1", "1"].map((turn, index) =>
    new Rollout(`thread-${index}`).turn(turn, "Fix the cart").count(FIRST),
  );
  expect(await totalsOf(...rollouts)).toMatchObject({ calls: 4, requests: 4, sessions: 4 });
});

test("turns imported from another program are left out", async () => {
  const rollout = new Rollout("main").turn("external-import-turn-1", "Old").count(SECOND);
  expect(await totalsOf(rollout.turn("turn-1", "New").count(FIRST))).toMatchObject({ ...ONE_CALL, requests: 1 });
});

test("a compaction counts once, and its request is a side call", async () => {
  const rollout = asked().record("r1", FIRST).record("r2", SECOND);
  const history = { replacement_history: [{ type: "message", role: "user" }], latest_token_usage_record: {} };
  rollout.add("compacted", { message: "Summary", compaction_response_id: "r2", ...history }).event("context_compacted");
  const archive = archiveOf(rollout);
  expect(await archive.totals()).toMatchObject({ calls: 2, compactions: 1, requests: 1 });
  expect((await archive.report("ledger")).find(({ kind }) => kind === "side_call").raw).toBe(2070);
});

test("a damaged counter costs only its own line", async () => {
  expect(await totalsOf(asked().count({ input: -5, output: 1 }).count(FIRST))).toMatchObject(ONE_CALL);
});

test.each([
  ["the list price", "gpt-5.5", null, 100_000, 0.06 * 5 + 0.04 * 0.5 + 0.001 * 30],
  ["the long-context tier, for the whole call", "gpt-5.5", null, 300_000, 0.26 * 10 + 0.04 * 1 + 0.001 * 45],
  ["fast mode", "gpt-5.5", "priority", 100_000, 2.5 * (0.06 * 5 + 0.04 * 0.5 + 0.001 * 30)],
  ["a model that shares another's listing", "gpt-5.2-codex", null, 100_000, 0.06 * 1.75 + 0.04 * 0.175 + 0.001 * 14],
])("costs follow %s", async (_, model, service_tier, input, cost) => {
  const rollout = asked(model).event("thread_settings_applied", { thread_settings: { model, service_tier } });
  const totals = await totalsOf(rollout.count({ input, cached: 40_000, output: 1000 }));
  expect(totals.cost_usd).toBeCloseTo(cost, 6);
});

test.each(["codex-auto-review", "gpt-5.5-turbo", null])("the model %s is unpriced", async (model) => {
  expect(await totalsOf(asked(model).count(FIRST))).toMatchObject({ calls: 1, unpriced_calls: 1 });
});
