import { expect, test, vi } from "vitest";
import { getUnreadablePaths } from "@/lib/features/sources/unread";
import { readBlockText } from "@/lib/ingest/block-text";
import { TestArchive } from "@/test/archive";
import { insert } from "@/test/client-database";
import { OPENCODE_2_TABLES, OPENCODE_PATH, OpenCodeStore, opencodeTokens, toolPart } from "@/test/opencode-rows";

const archiveOf = (store) => new TestArchive().append(OPENCODE_PATH, store.writes);
const asked = (columns) => new OpenCodeStore().session("ses_a", columns).user("ses_a", "Go.");

function withFiles(archive, files) {
  for (const [path, text] of Object.entries(files)) archive.writeFile(path, text);
  return archive;
}

test.each([
  ["is added where the total has it apart", 140, 40],
  ["is not added where the output holds it", 130, 30],
  ["is added where no total tells", undefined, 40],
])("reasoning %s", async (_, total, output) => {
  const store = asked().reply("ses_a", { ...opencodeTokens(100), total });
  expect(await archiveOf(store).totals()).toMatchObject({ calls: 1, input: 100, output });
});

test("each step of a message is a call, in a fork too", async () => {
  const store = asked().reply("ses_a", opencodeTokens(200), [{ type: "step-finish", tokens: opencodeTokens(100) }]);
  expect(await archiveOf(store.fork("ses_a", "ses_b")).totals()).toMatchObject({ calls: 2, input: 300, sessions: 1 });
});

test("an interrupted reply, the user's own command and a synthetic prompt count for nothing", async () => {
  const none = opencodeTokens(0, 0, 0, 0);
  const store = asked()
    .reply("ses_a", opencodeTokens(100))
    .user("ses_a", { type: "text", text: "The user ran a tool", synthetic: true })
    .reply("ses_a", none, [toolPart("own", "bash", { command: "ls" }, "a.ts")])
    .reply("ses_a", none, undefined, { error: { name: "MessageAbortedError" } });
  const { main, turns } = await archiveOf(store).session("ses_a");
  expect([turns.length, main.steps.map(({ outputs }) => outputs.map(({ kind }) => kind))]).toEqual([
    1,
    [["assistant"]],
  ]);
});

test("a session that may ask no question is scripted", async () => {
  const permission = '[{"permission":"question","pattern":"*","action":"deny"}]';
  const archive = archiveOf(asked({ permission }).reply("ses_a", opencodeTokens(100)));
  expect(await archive.totals()).toMatchObject({ requests: 0, scripted_requests: 1 });
});

test("what is undone before any import, and a session that is deleted after one, stay spent", async () => {
  const store = asked().reply("ses_a", opencodeTokens(100)).undo(2).user("ses_a", "No.");
  const archive = archiveOf(store.reply("ses_a", opencodeTokens(200)));
  const spent = { calls: 2, input: 300, requests: 2 };
  expect(await archive.totals()).toMatchObject(spent);
  archive.append(OPENCODE_PATH, [["DELETE FROM session; DELETE FROM message; DELETE FROM part; DELETE FROM event"]]);
  expect(await archive.totals()).toMatchObject(spent);
  const later = new OpenCodeStore(store.at).session("ses_b").user("ses_b", "Go.").reply("ses_b", opencodeTokens(400));
  archive.append(OPENCODE_PATH, later.undo(2).writes.slice(1));
  expect(await archive.totals()).toMatchObject({ calls: 3, input: 700, sessions: 2 });
});

test.each([false, true])(
  "files of an older layout give what the tables give, and count once beside them",
  async (isEarliest) => {
    const task = toolPart("t", "task", { subagent_type: "explore" }, "Found.", { sessionId: "ses_child" });
    const store = asked().reply("ses_a", opencodeTokens(100), [task]).session("ses_child", { parent_id: "ses_a" });
    store.user("ses_child", "Look.").reply("ses_child", opencodeTokens(50)).fork("ses_a", "ses_b");
    const expected = await archiveOf(store).report("sessions");
    expect(expected).toMatchObject([{ calls: 2, launches: 1, requests: 1 }]);
    const files = { ...store.files(isEarliest), "opencode/storage/session/share/ses_a.json": "a secret" };
    const alone = withFiles(new TestArchive(), files);
    expect(await alone.report("sessions")).toEqual(expected);
    expect(alone.bytes()).not.toContain("share/ses_a");
    expect(await withFiles(archiveOf(store), files).report("sessions")).toEqual(expected);
  },
);

test("OpenCode 2's tables are read, and what they carried over counts once", async () => {
  const store = asked().reply("ses_a", opencodeTokens(100));
  const row = (id, type, data, at = store.at + 1000) => {
    store.at = at;
    return insert("session_message", {
      id,
      session_id: "ses_a",
      type,
      time_created: at,
      time_updated: at,
      data: JSON.stringify(data),
    });
  };
  const state = { status: "completed", input: { path: "a.ts" }, content: [{ type: "text", text: "one\ntwo\n" }] };
  const reply = (input, content) => ({ model: { id: "gpt-5.5" }, tokens: opencodeTokens(input), content });
  const archive = archiveOf(store).append(OPENCODE_PATH, [
    [`${OPENCODE_2_TABLES} INSERT INTO session_v2 SELECT * FROM session`],
    row(store.messages[1].id, "assistant", reply(100, [])),
    row("msg_x", "user", { text: "More." }),
    row("msg_y", "assistant", reply(200, [{ type: "tool", id: "r", name: "read", state }])),
    row("msg_z", "idle", {}),
  ]);
  expect(await archive.totals()).toMatchObject({ calls: 2, input: 300, requests: 2, sessions: 1 });
  expect((await archive.session("ses_a")).main.unsent).toMatchObject([{ target: "/home/dev/shop/a.ts", lines: 2 }]);
});

test.each([
  "CREATE TABLE conversation (id)",
  "CREATE TABLE session (a); CREATE TABLE message (b); CREATE TABLE part (c)",
])("tables that are not known are named as such: %s", async (tables) => {
  const archive = archiveOf({ writes: [[tables]] });
  await archive.sync();
  expect(getUnreadablePaths(archive.db)).toEqual([{ path: archive.pathOf(OPENCODE_PATH), reason: "UNKNOWN_LAYOUT" }]);
});

test("a damaged row costs only itself, and a result's text is fetched from its row", async () => {
  const store = asked().reply("ses_a", opencodeTokens(100), [toolPart("r", "bash", { command: "ls" }, "cart.ts")]);
  store.writes.splice(2, 0, insert("message", { id: "msg_bad", session_id: "ses_a", time_updated: 1, data: "{" }));
  const archive = archiveOf(store);
  const { main } = await archive.session("ses_a");
  expect(readBlockText(archive.db, main.unsent[0])).toEqual({ text: "cart.ts", isCut: false });
});

test("another channel's database, and the one that OPENCODE_DB names, are found", async () => {
  vi.stubEnv("OPENCODE_DB", "work.sqlite");
  const other = new OpenCodeStore(Date.UTC(2026, 10)).session("ses_b").reply("ses_b", opencodeTokens(200));
  const archive = new TestArchive()
    .writeFile("opencode/auth.json", "{}")
    .append("opencode/opencode-beta.db", asked().reply("ses_a", opencodeTokens(100)).writes)
    .append("opencode/work.sqlite", other.writes);
  expect(await archive.totals()).toMatchObject({ calls: 2, input: 300 });
  vi.unstubAllEnvs();
});
