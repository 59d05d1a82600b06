import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { playUnderWay } from "@/lib/demo/play-under-way";
import { receiveLogs } from "@/lib/ingest/telemetry";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript, toolUse } from "@/test/claude-lines";
import { ClientProcess, minutesAgo } from "@/test/process-file";
import { logsOf, sentCallsOf } from "@/test/telemetry";
import { getLiveSessions } from "./live-sessions";
import { stampOf } from "./process-check";

const MINUTE_MS = 60_000;
const begun = (minutes, options = {}) =>
  new Transcript({ start: minutesAgo(minutes), ...options }).user("Fix the cart.");

function processIn(archive, session) {
  const client = new ClientProcess(archive.source, session);
  onTestFinished(() => client.kill());
  return client;
}

async function liveIn(archive, now = Date.now()) {
  await archive.sync();
  return getLiveSessions(archive.db, now);
}

const statesIn = async (archive) => (await liveIn(archive)).map(({ session, status }) => `${session} ${status}`);

describe("the state", () => {
  test.each([
    ["busy", undefined, "busy", null],
    ["idle", undefined, "idle", null],
    ["shell", undefined, "idle", null],
    [undefined, undefined, "unknown", null],
    ["waiting", "permission prompt", "waiting", "permission"],
    ["waiting", "input needed", "waiting", "answer"],
    ["waiting", "something new", "waiting", "other"],
  ])("comes from the process's file, however old the last call: %s %s", async (said, reason, status, waitingFor) => {
    const archive = archiveOf(begun(600).call());
    processIn(archive).say(said, { waitingFor: reason });
    expect(await archive.report("now")).toMatchObject([
      { session: "session-1", project: "shop", status, waiting_for: waitingFor, context: 6010, calls: 1 },
    ]);
  });

  test("is found beside a source that is the projects folder itself", async () => {
    const archive = archiveOf(begun(60).call());
    archive.sources[0].folder = join(archive.source, "projects");
    processIn(archive).say("busy");
    expect(await statesIn(archive)).toEqual(["session-1 busy"]);
  });

  test.each([
    ["is killed", (client) => client.kill()],
    ["exits", (client) => rmSync(client.path)],
    ["has left its number to another", (client) => client.say("busy", { procStart: "1" })],
    ["has moved on to a new session", (client) => client.say("idle", { sessionId: "cleared" })],
  ])("a session ends at once when its process %s", async (_, end) => {
    const archive = archiveOf(begun(1).call());
    const client = processIn(archive).say("busy");
    expect(await statesIn(archive)).toEqual(["session-1 busy"]);
    await end(client);
    expect(await statesIn(archive)).toEqual([]);
  });

  test("a killed session ends although its telemetry came after its transcript", async () => {
    const lines = begun(1).call();
    const archive = archiveOf(lines);
    const client = processIn(archive).say("busy");
    await archive.sync();
    receiveLogs(archive.db, { bytes: Buffer.from(logsOf(sentCallsOf(lines))), isGzipped: false });
    expect(await statesIn(archive)).toEqual(["session-1 busy"]);
    await client.kill();
    expect(await statesIn(archive)).toEqual([]);
  });

  test.each(["plan9", "linux:another-machine:pid:[4026531836]", "linux::pid:[1]"])(
    "a file from %s is not believed, and only recent calls count",
    async (pidDomain) => {
      const archive = archiveOf(begun(60).call(), begun(1, { session: "fresh" }).call());
      for (const session of ["session-1", "fresh"]) processIn(archive, session).say("waiting", { pidDomain });
      expect(await statesIn(archive)).toEqual(["fresh unknown"]);
    },
  );

  test("without process files, a session is live for five minutes, and never by a clock that is far ahead", async () => {
    const archive = archiveOf(begun(4).call(), begun(-600, { session: "ahead" }).call());
    expect(await statesIn(archive)).toEqual(["session-1 unknown"]);
    expect(await liveIn(archive, Date.now() + 2 * MINUTE_MS)).toEqual([]);
  });

  test("a half-written file changes nothing, and a key file is never read", async () => {
    const archive = archiveOf(begun(60).call(), begun(60, { session: "keyed" }).call());
    const client = processIn(archive).say("busy");
    const record = { pid: process.pid, procStart: stampOf(process.pid), sessionId: "keyed", status: "busy" };
    archive.writeFile(`sessions/${process.pid}.abc.key`, JSON.stringify(record)).writeFile("sessions/7.json", "[");
    expect(await statesIn(archive)).toEqual(["session-1 busy"]);
    writeFileSync(client.path, '{"pid":');
    expect(await statesIn(archive)).toEqual(["session-1 busy"]);
  });

  test("those that wait come first, and a filter chooses among them", async () => {
    const states = ["idle", "busy", "waiting"];
    const archive = archiveOf(...states.map((session) => begun(9, { session, cwd: `/work/${session}` }).call()));
    for (const state of states) processIn(archive, state).say(state);
    expect((await archive.report("now")).map(({ status }) => status)).toEqual(["waiting", "busy", "idle"]);
    expect(await archive.report("now", { project: "busy" })).toMatchObject([{ session: "busy" }]);
  });
});

describe("where a session stands", () => {
  const standing = async (...transcripts) => (await liveIn(archiveOf(...transcripts)))[0];

  test("shows its request before any call", async () => {
    expect(await standing(begun(1))).toMatchObject({ request: "Fix the cart.", calls: 0, main: { context: null } });
  });

  test("its tool is the first that has no result, or else the last", async () => {
    const [read, bash] = [toolUse("Read", { file_path: "/a.ts" }), toolUse("Bash", { command: "npm test" })];
    const lines = begun(1)
      .call()
      .user("Now test it.")
      .call({ content: [read, bash] })
      .result(read, "a");
    expect(await standing(lines)).toMatchObject({
      turn: 2,
      request: "Now test it.",
      main: { tool: { name: "Bash", target: "npm test" } },
    });
    expect((await standing(lines.result(bash, "ok"))).main.tool).toMatchObject({ name: "Bash", isDone: true });
    expect((await standing(lines.call())).main.tool).toBeNull();
  });

  test.each([
    [0, 5, 3.75],
    [1000, 60, 6],
  ])("its cache lasts as long as it was last written for, and is priced so", async (write1h, minutes, price) => {
    const lines = begun(1).call({ write1h }).call({ input: 0, write: 0, read: 100_000 });
    const { coldAt, resumeCost } = (await standing(lines)).main.cache;
    expect(coldAt).toBe(lines.at + minutes * MINUTE_MS);
    expect(resumeCost.cold).toBeCloseTo(price / 10);
    expect(resumeCost.warm).toBeCloseTo(0.03);
  });

  test("no lifetime is guessed for another maker's cache", async () => {
    expect((await standing(begun(1).call({ model: "kimi-k2.5" }))).main.cache).toBeNull();
  });

  test("after a compaction, its context is unknown until the next call", async () => {
    expect((await standing(begun(1).call().compact())).main).toMatchObject({ context: null, cache: null });
  });

  test("its pace is that of the last quarter of an hour, and unknown with an unpriced call", async () => {
    const threeDollars = { input: 0, write: 0, read: 0, output: 200_000 };
    const lines = begun(60).call(threeDollars).wait(50).call(threeDollars).wait(8).call(threeDollars);
    const { cost, costPerHour } = await standing(lines);
    expect([cost, costPerHour]).toEqual([expect.closeTo(9), expect.closeTo(24)]);
    expect((await standing(lines.call({ model: "mystery-1" }))).costPerHour).toBeNull();
  });

  test("lists the sub-agents that still run, and counts what they spend", async () => {
    const main = begun(30).call();
    const search = () => ({ content: [toolUse("Grep", { pattern: "cart" })] });
    const silent = main.subagent("silent").user("Fall silent.").call(search());
    main.wait(28);
    const agents = [
      main.subagent("running").user("Keep looking.").call(search()),
      main.subagent("finished").user("Finish.").call(search()).call(),
      main.subagent("stopped").user("Stop.").call(search()).user("[Request interrupted by user]"),
    ];
    const archive = archiveOf(main, silent, ...agents);
    const client = processIn(archive).say("busy");
    expect(await liveIn(archive)).toMatchObject([
      { calls: 6, agents: [{ description: "Keep looking.", tool: { name: "Grep" } }] },
    ]);
    client.say("idle");
    expect(await liveIn(archive)).toMatchObject([{ agents: [] }]);
  });

  test("keeps no request once its text is not to be stored", async () => {
    const archive = archiveOf(begun(1).call());
    await archive.sync();
    archive.settings.storeRequestText = false;
    expect(await liveIn(archive)).toMatchObject([{ request: "" }]);
    expect(archive.bytes()).not.toContain("Fix the cart");
  });
});

test("the demo has a session in each state, and they go on", async () => {
  const archive = new TestArchive();
  const now = Date.now();
  const playUntil = playUnderWay(archive.source, { pid: process.pid, procStart: stampOf(process.pid) }, now);
  playUntil(now);
  const before = await liveIn(archive, now);
  expect(new Set(before.map(({ status }) => status))).toEqual(new Set(["waiting", "busy", "unknown", "idle"]));
  expect(before.every(({ activeAt }) => activeAt <= now)).toBe(true);
  expect(before.filter(({ main }) => main.loop)).toMatchObject([{ status: "waiting", main: { loop: { times: 6 } } }]);
  const delegating = before.find(({ agents }) => agents.length > 1);

  playUntil(now + MINUTE_MS);
  const after = await liveIn(archive, now + MINUTE_MS);
  expect(after.find(({ session }) => session === delegating.session).calls).toBeGreaterThan(delegating.calls);
});
