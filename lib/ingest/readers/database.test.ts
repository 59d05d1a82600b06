import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { opencode } from "@/lib/clients/opencode/client";
import { parser } from "@/lib/clients/opencode/parser";
import { TestArchive } from "@/test/archive";
import { OPENCODE_PATH, OpenCodeStore, opencodeTokens, toolPart } from "@/test/opencode-rows";
import { databaseReader } from "./database";

const oneCall = () => new OpenCodeStore().session("ses_a").user("ses_a", "Go.").reply("ses_a", opencodeTokens(100));

function stateOf(folder) {
  const files = readdirSync(folder).map((name) => join(folder, name));
  return [statSync(folder).mtimeMs, ...files.map((path) => [path, statSync(path).mtimeMs, crc32(readFileSync(path))])];
}

async function expectReadUntouched(archive, path, calls) {
  const before = stateOf(dirname(path));
  expect(await archive.totals()).toMatchObject({ calls });
  expect(stateOf(dirname(path))).toEqual(before);
}

test.each([
  ["at rest", null, 0o755],
  ["at rest, in a read-only folder", null, 0o555],
  ["copied with its log and the log's index", ["", "-wal", "-shm"], 0o755],
  ["copied with those into a read-only folder", ["", "-wal", "-shm"], 0o555],
  ["copied with its log alone", ["", "-wal"], 0o555],
])("a database is read whole and left as it was: %s", async (_, copied, mode) => {
  const live = new TestArchive().append(OPENCODE_PATH, oneCall().writes);
  if (!copied) live.quitClients();
  const archive = new TestArchive();
  const path = archive.pathOf(`50% #1 é?/${OPENCODE_PATH}`);
  for (const suffix of copied ?? [""]) copyFileSync(live.pathOf(OPENCODE_PATH) + suffix, path + suffix);
  chmodSync(dirname(path), mode);
  onTestFinished(() => chmodSync(dirname(path), 0o755));
  await expectReadUntouched(archive, path, 1);
});

test("a database that another process is writing is read up to its last commit, and that writer goes on", async () => {
  const archive = new TestArchive();
  const path = archive.pathOf(OPENCODE_PATH);
  const script = `const db = new (require("better-sqlite3"))(process.argv[1], { timeout: 0 });
    db.pragma("journal_mode = WAL");
    process.on("message", (writes) => {
      for (const [sql, ...values] of writes) values.length ? db.prepare(sql).run(values) : db.exec(sql);
      process.send("done");
    });`;
  const client = spawn(process.execPath, ["-e", script, path], { stdio: ["ignore", "inherit", "inherit", "ipc"] });
  onTestFinished(() => client.kill());
  const write = (writes) => client.send(writes) && once(client, "message");
  const store = oneCall();
  await write([...store.writes.splice(0), ["BEGIN IMMEDIATE"], ...store.reply("ses_a", opencodeTokens(200)).writes]);
  await expectReadUntouched(archive, path, 1);
  await write([["COMMIT"]]);
  await expectReadUntouched(archive, path, 2);
  await write([["PRAGMA wal_checkpoint(TRUNCATE)"]]);
  expect(statSync(`${path}-wal`).size).toBe(0);
});

function readOnce(path, position) {
  const opened = databaseReader.open(path, opencode.recognise(path), parser);
  const inputs = [];
  const read = opened.read(position, ({ message }) => message?.tokens && inputs.push(message.tokens.input));
  opened.close();
  return { ...read, inputs };
}

test("only what is new is read, with the last rows before it", () => {
  const store = oneCall().reply("ses_a", opencodeTokens(200)).reply("ses_a", opencodeTokens(300));
  const archive = new TestArchive().append(OPENCODE_PATH, store.writes.splice(0));
  const { position, inputs } = readOnce(archive.pathOf(OPENCODE_PATH));
  archive.append(OPENCODE_PATH, store.reply("ses_a", opencodeTokens(400)).writes);
  expect([inputs, readOnce(archive.pathOf(OPENCODE_PATH), position).inputs]).toEqual([
    [100, 200, 300],
    [300, 400],
  ]);
});

test("a large database takes several reads, and a row that changes behind them is not lost", () => {
  const store = oneCall();
  const large = toolPart("r", "read", {}, "x".repeat(17 * 2 ** 20));
  for (const input of [200, 300, 400]) store.reply("ses_a", opencodeTokens(input), input < 400 ? [large] : []);
  const archive = new TestArchive().append(
    OPENCODE_PATH,
    store.writes.filter(([sql]) => !sql.includes("INTO event")),
  );
  const path = archive.pathOf(OPENCODE_PATH);
  const first = readOnce(path);
  archive.append(OPENCODE_PATH, [["UPDATE message SET time_updated = ? WHERE rowid = 2", store.at + 60_000]]);
  const second = readOnce(path, first.position);
  expect([first, second, readOnce(path, second.position)]).toMatchObject([
    { inputs: [100, 200, 300], isFinished: false },
    { inputs: [400], isFinished: true },
    { inputs: [100, 400], isFinished: true },
  ]);
});

test("a database that holds only a forgotten project is still read for the others", async () => {
  const store = oneCall();
  const archive = new TestArchive({ forgottenProjects: ["/home/dev/shop"] }).append(
    OPENCODE_PATH,
    store.writes.splice(0),
  );
  expect(await archive.totals()).toMatchObject({ calls: 0 });
  store.session("ses_b", { directory: "/home/dev/blog" }).reply("ses_b", opencodeTokens(200));
  expect(await archive.append(OPENCODE_PATH, store.reply("ses_a", opencodeTokens(300)).writes).totals()).toMatchObject({
    input: 200,
  });
});
