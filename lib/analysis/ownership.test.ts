import { describe, expect, test } from "vitest";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, toolUse, usage } from "@/test/claude-lines";

const origin = () =>
  new Transcript({ session: "m-origin" })
    .user("Fix the cart.")
    .tool(toolUse("Read"), "PreToolUse:Read hook error: no", {}, { isError: true })
    .call({ read: 6000 });

const markCalls = (line) => (line.type === "assistant" ? { ...line, requestSessionId: "m-origin" } : line);
const markWithNewIds = (line) => ({
  ...line,
  uuid: `new-${line.uuid}`,
  forkedFrom: { sessionId: "m-origin", messageUuid: line.uuid },
});
const keepSessionId = (line) => ({ ...line, sessionId: "m-origin" });
const inBackground = (line) => ({ ...line, sessionKind: "bg" });

async function bySession(archive) {
  const rows = await archive.report("sessions");
  return Object.fromEntries(rows.map(({ session, calls, requests }) => [session, [calls, requests]]));
}

describe.each([
  ["marked on its calls", markCalls],
  ["with new line ids", markWithNewIds],
  ["under the old session id", keepSessionId],
  ["sent to the background", inBackground],
])("a fork's copy of its origin, %s", (_, mark) => {
  test.each(["origin", "fork"])("stays the origin's when the %s is read first", async (first) => {
    const original = origin();
    const fork = original.fork("a-fork", mark).user("Try another way.").call({ read: 9000 });
    const [early, late] = first === "origin" ? [original, fork] : [fork, original];
    const archive = archiveOf(early);
    await archive.sync();
    archive.write(late);

    expect(await archive.totals()).toMatchObject({ calls: 3, requests: 2, hook_blocks: 1, sessions: 2 });
    expect(await bySession(archive)).toEqual({ "m-origin": [2, 1], "a-fork": [1, 1] });
    const entries = [...(await archive.session("a-fork")).main.ledger.entries];
    expect(entries.find(({ kind }) => kind === "inherited")?.tokens).toBeCloseTo(4000, -2);
  });
});

test("an unmarked copy goes to the smallest session id, and a session that owns no call is none", async () => {
  const original = origin();
  const archive = archiveOf(original, original.fork("z-copy"));
  expect(await bySession(archive)).toEqual({ "m-origin": [2, 1] });
  expect((await archive.totals()).sessions).toBe(1);
});

test("a fork whose origin is gone keeps the history", async () => {
  expect(await archiveOf(origin().fork("a-fork", markCalls)).totals()).toMatchObject({ calls: 2, requests: 1 });
});

test("a copy with its counts at zero takes nothing from the call", async () => {
  const original = origin();
  const zeroed = usage({ input: 0, write: 0, read: 0, output: 0 });
  const fork = original.fork("a-fork", (line) =>
    line.type === "assistant" ? { ...line, message: { ...line.message, usage: zeroed } } : line,
  );
  const archive = archiveOf(fork, original);
  expect(await archive.totals()).toMatchObject({ calls: 2, output: 400, requests: 1 });
  expect(await bySession(archive)).toEqual({ "m-origin": [2, 1] });
});

test("the owner takes the final count from a copy", async () => {
  const original = new Transcript({ session: "m-origin" }).call({ output: 2, message: { stop_reason: null } });
  const fork = original.fork("a-fork", markCalls);
  Object.assign(fork.lines[0].message, { stop_reason: "end_turn", usage: usage({ output: 700 }) });
  expect(await archiveOf(original, fork).report("sessions")).toMatchObject([
    { session: "m-origin", output: 700, unproven_calls: 0 },
  ]);
});

test("a side question's replay stays the main thread's, whatever its request id", async () => {
  const main = origin();
  const aside = main.subagent("aside_question-1f");
  aside.lines = main.lines.map((line) => ({ ...line, ...aside.envelope, requestId: "req_other" }));
  const archive = archiveOf(main, aside.user("Why?").call());
  expect(await archive.totals()).toMatchObject({ calls: 3, requests: 1, launches: 0, hook_blocks: 1 });
  expect(await archive.report("daily-agents")).toMatchObject([
    { agent: "housekeeping", calls: 1 },
    { agent: "main", calls: 2 },
  ]);
});

test("history appended again to its own file counts once", async () => {
  const lines = origin().compact();
  const archive = new TestArchive().write(lines);
  await archive.sync();
  archive.append(lines.path, String(lines.user("Go on.").call()));
  expect(await archive.totals()).toMatchObject({ calls: 3, requests: 2, compactions: 1, hook_blocks: 1 });
});

test("a request stays with its origin when a copy of its call does not hold it", async () => {
  const original = origin();
  const fork = original.fork("a-fork");
  fork.lines.shift();
  expect(await archiveOf(original, fork).totals()).toMatchObject({ calls: 2, requests: 1 });
});

test("a request copied under a new id, with no mark, counts once", async () => {
  const original = origin();
  const fork = original.fork("z-fork", (line) => ({ ...line, uuid: `new-${line.uuid}` }));
  expect(await archiveOf(original, fork).totals()).toMatchObject({ calls: 2, requests: 1 });
});

test("a fork of a fork does not count again the last request that it copied", async () => {
  const original = origin().user("Left unanswered.");
  const first = original.fork("a-fork", markWithNewIds);
  const second = first.fork("b-fork", markWithNewIds).call({ read: 9000 });
  expect(await archiveOf(original, first, second).totals()).toMatchObject({ calls: 3, requests: 2 });
});

test("a marked fork behind a relay with short ids counts once", async () => {
  const original = new Transcript({ session: "m-origin" }).call({ id: "relay", line: { requestId: undefined } });
  expect((await archiveOf(original, original.fork("a-fork", markCalls)).totals()).calls).toBe(1);
});

test("housekeeping that repeats an agent's call does not take it", async () => {
  const agent = new Transcript().subagent("af1").user("Look.").call();
  const chore = agent.subagent("acompact-1");
  chore.lines = agent.lines.map((line) => ({ ...line, ...chore.envelope }));
  expect(await archiveOf(agent, chore.call()).totals()).toMatchObject({ calls: 2, launches: 1 });
});
