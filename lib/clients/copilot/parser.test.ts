import { expect, test } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { COPILOT_STORE, COPILOT_TABLES, CopilotSession, copilotUsage } from "@/test/copilot-lines";

const withStore = (archive, ...logs) =>
  archive.append(COPILOT_STORE, [COPILOT_TABLES, ...logs.flatMap((log) => log.writes)]);
const answered = (log, prompt, input) => log.ask(prompt, () => log.reply(copilotUsage(input)));
const uuid = (digit) => `${digit.repeat(8)}-0000-4000-8000-000000000000`;

test("input includes the cache's reads and writes", async () => {
  const archive = archiveOf(answered(new CopilotSession("a"), "Go.", 1000));
  expect(await archive.totals()).toMatchObject({ input: 10, cache_read: 900, cache_write: 90, output: 40 });
});

test("calls with equal counters are all counted, from the log, the database or both", async () => {
  const logs = ["a", "b"].map((id) => answered(answered(new CopilotSession(id), "Go.", 1000), "Go.", 1000));
  for (const archive of [
    archiveOf(...logs),
    withStore(new TestArchive(), ...logs),
    withStore(archiveOf(...logs), ...logs),
  ]) {
    expect(await archive.totals()).toMatchObject({ calls: 4, output: 160, sessions: 2 });
  }
});

test.each([true, false])(
  "a rewound turn stays spent, with its prompt (read before the rewind: %s)",
  async (wasRead) => {
    const log = answered(answered(new CopilotSession("a"), "One.", 1000), "Two.", 1100);
    const archive = new TestArchive();
    if (wasRead) await archive.write(log).sync();
    answered(log.rewind(), "Three, which makes the file longer than it was.".repeat(9), 1200);
    const { turns, main } = await withStore(archive.write(log), log).session("a");
    expect(turns.map(({ text }) => text.slice(0, 4))).toEqual(["One.", "Two.", "Thre"]);
    expect(main.steps.map(({ call, turn }) => [call.context, turn])).toEqual([
      [1000, 1],
      [1100, 2],
      [1200, 3],
    ]);
  },
);

test("a fork of a fork adds only its own calls", async () => {
  const origin = new CopilotSession(uuid("c")).ask("Go.", (log) =>
    log.launch(copilotUsage(1000), "explore", copilotUsage(500)),
  );
  const fork = origin.fork(uuid("b"), "2026-10-02T09:00:00.000Z").compact(copilotUsage(1100));
  const last = answered(fork.fork(uuid("a"), "2026-10-03T09:00:00.000Z"), "More.", 700);
  const archive = withStore(archiveOf(origin, fork, last), origin, fork, last);
  expect(await archive.totals()).toMatchObject({ calls: 4, requests: 2, launches: 1, compactions: 1, sessions: 3 });
  expect((await archive.session(origin.id)).runs.map(({ agent }) => agent)).toEqual(["main", "explore"]);
});

const total = (count, inputTokens) => ({
  modelMetrics: {
    "gpt-5.5": { requests: { count }, usage: { inputTokens, cacheReadTokens: 1000, outputTokens: 7 * count } },
  },
});

/** Two stretches of 2 and 3 calls, in a version whose log has no usage records. */
function olderLog(secondTotal) {
  const log = answered(new CopilotSession("a"), "One.", 1000)
    .reply(copilotUsage(1001))
    .add("session.shutdown", total(2, 2001));
  answered(log.add("session.resume"), "Two.", 1002).reply(copilotUsage(1003)).reply(copilotUsage(1004));
  log.add("session.shutdown", secondTotal);
  log.events.splice(0, Infinity, ...log.events.filter(({ type }) => type !== "session.usage_record"));
  return log;
}

test.each([
  ["is carried over a resume", total(5, 5010), 4010],
  ["starts again at a resume", total(3, 3009), 3010],
])("without usage records, the total at shutdown counts, where it %s", async (_, second, input) => {
  const log = olderLog(second);
  const archive = archiveOf(log, log.fork("b", "2026-10-02T09:00:00.000Z").add("session.shutdown", second));
  expect(await archive.totals()).toMatchObject({ calls: 5, input, output: 35, requests: 2, sessions: 1 });
});

test("the total at shutdown is never added to the calls of the log or the database", async () => {
  const older = olderLog(total(5, 5010));
  expect(await withStore(archiveOf(older), older).totals()).toMatchObject({ calls: 5, output: 200, requests: 2 });
  const newer = answered(new CopilotSession("a"), "Go.", 1000).add("session.shutdown", total(1, 1000));
  expect(await archiveOf(newer).totals()).toMatchObject({ calls: 1, output: 40 });
});

test.each([
  ["Mend the cart", "Mend the cart"],
  ["'Cart: it''s wrong'", "Cart: it's wrong"],
  ['"Say \\"hi\\""', 'Say "hi"'],
  ["|-\r\n  Two\r\n\r\n  lines", "Two lines"],
])("the title is read from workspace.yaml: %s", async (value, title) => {
  const archive = archiveOf(answered(new CopilotSession("a"), "Go.", 1000));
  archive.writeFile(
    ".copilot/session-state/a/workspace.yaml",
    `id: a\nclient_name: cli\nname: ${value}\nuser_named: true\n`,
  );
  expect((await archive.session("a")).title).toBe(title);
});
