import { expect, test } from "vitest";
import { rawOf } from "@/lib/facts/usage";
import { getUnwritten, getUnwrittenOfSession } from "@/lib/features/tokens/queries/unwritten";
import { receiveLogs } from "@/lib/ingest/telemetry";
import { archiveOf } from "@/test/archive";
import { SONNET, Transcript } from "@/test/claude-lines";
import { logsOf, sentCall } from "@/test/telemetry";

/** Two calls, one of them a sub-agent's, and a meter that also counted a suggestion. */
function metered(otherModels = {}) {
  const main = new Transcript().user("Go.").call();
  const agent = main.subagent("a0123456789abcdef").user("Look.").call();
  const counted = { inputTokens: 420, cacheCreationInputTokens: 2000, cacheReadInputTokens: 16_000, outputTokens: 405 };
  main.lines.push({ type: "cost-state", totalCostUSD: 1, modelUsage: { [`${SONNET}[1m]`]: counted, ...otherModels } });
  return [main, agent];
}

async function unwrittenIn(archive, params) {
  await archive.sync();
  return getUnwritten(archive.db, archive.filter(params));
}

test("what the meter counted beyond the calls is priced, follows the filter, and is in no total", async () => {
  const archive = archiveOf(...metered());
  const cost = expect.closeTo((400 * 3 + 6000 * 0.3 + 5 * 15) / 1e6, 9);
  const beyond = { input: 400, cacheWrite: 0, cacheRead: 6000, output: 5, cost };
  expect(await unwrittenIn(archive, { model: SONNET })).toMatchObject(beyond);
  expect(getUnwrittenOfSession(archive.db, "session-1")).toMatchObject(beyond);
  expect(await archive.totals()).toMatchObject({ calls: 2, input: 20 });
  for (const params of [{ from: "2026-10-06" }, { agent: "main" }, { client: "codex" }]) {
    expect(rawOf(await unwrittenIn(archive, params))).toBe(0);
  }
});

test("a model that only the meter names counts too, and is never free", async () => {
  const archive = archiveOf(...metered({ "in-house": { inputTokens: 100 } }));
  expect(await unwrittenIn(archive)).toMatchObject({ input: 500, unpricedCalls: 1 });
});

test("telemetry closes the gap", async () => {
  const archive = archiveOf(...metered());
  await archive.sync();
  receiveLogs(archive.db, { bytes: Buffer.from(logsOf([sentCall()])), isGzipped: false });
  expect(rawOf(await unwrittenIn(archive))).toBe(0);
});

test("a fork's meter, which includes its origin's, adds nothing", async () => {
  const [main, agent] = metered();
  const archive = archiveOf(main, agent, main.fork("z-fork").user("Again.").call());
  expect(await unwrittenIn(archive)).toMatchObject({ input: 400, cacheRead: 6000 });
});

test("a session that has gone on since its meter, or whose model it names otherwise, is not compared", async () => {
  const [main, agent] = metered();
  expect(rawOf(await unwrittenIn(archiveOf(main.call({ read: 9000 }), agent)))).toBe(0);
  const [relayed] = metered();
  expect(rawOf(await unwrittenIn(archiveOf(relayed.call({ model: "behind-a-relay" }))))).toBe(0);
});
