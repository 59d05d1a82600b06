import {
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { files, packs } from "@/db/schema/facts";
import { spendRollup } from "@/lib/archive/derive/rollups/spend";
import { claudeCode } from "@/lib/clients/claude-code/client";
import { parser } from "@/lib/clients/claude-code/parser";
import { getFailedAnalyses } from "@/lib/features/sources/unread";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";

function conversation(turns = 20, options = {}) {
  const lines = new Transcript(options);
  for (let turn = 0; turn < turns; turn++) lines.user(`Request ${turn}.`).call();
  return lines;
}

const linesOf = (path) => readFileSync(path, "utf8").split(/(?<=\n)/);

describe("no total is lowered or doubled when a transcript is", () => {
  test.each([
    ["deleted", (path) => rmSync(path)],
    ["moved", (path, archive) => renameSync(path, archive.pathOf("elsewhere/renamed.jsonl"))],
    ["copied", (path, archive) => cpSync(path, archive.pathOf("projects/other/session-1 copy.jsonl"))],
    ["emptied", (path) => truncateSync(path)],
    ["cut in the middle of a line", (path) => truncateSync(path, 5000)],
    ["rid of its first lines", (path) => writeFileSync(path, linesOf(path).slice(10).join(""))],
    ["rewritten with other line ends", (path) => writeFileSync(path, linesOf(path).join("").replaceAll("\n", "\r\n"))],
    ["touched", (path) => utimesSync(path, 1, 1)],
  ])("%s", async (_, change) => {
    const lines = conversation();
    const archive = archiveOf(lines);
    const before = await archive.report("sessions");
    change(archive.pathOf(lines.path), archive);
    expect(await archive.report("sessions")).toEqual(before);
    expect(before).toMatchObject([{ calls: 20, requests: 20 }]);
  });
});

test("a file that is replaced by a longer one is read from its start", async () => {
  const archive = archiveOf(conversation(3));
  await archive.sync();
  expect((await archive.write(conversation(5)).totals()).calls).toBe(8);
});

test("only new bytes are read", async () => {
  const lines = conversation(60);
  const archive = archiveOf(lines);
  await archive.sync();
  // A full read would meet this damage, which lies between the two ends that are checked.
  const text = String(lines.user("More.").call());
  archive.writeFile(lines.path, `${text.slice(0, 20_000)}\n${text.slice(20_001)}`);
  expect((await archive.totals()).calls).toBe(61);
  expect(archive.db.select().from(files).all()).toMatchObject([{ skippedLines: 0, size: text.length }]);
});

test("one folder under two sources, or behind a link that loops, counts once", async () => {
  const archive = archiveOf(conversation(2));
  symlinkSync(archive.source, archive.pathOf("projects/loop"));
  symlinkSync(archive.source, join(archive.root, "link"));
  archive.sources.push({ name: "again", folder: join(archive.root, "link"), isNamed: false });
  expect((await archive.sync()).found.files).toBe(1);
  expect((await archive.totals()).calls).toBe(2);
});

test("a source can be given a name after its first import", async () => {
  const archive = archiveOf(conversation(2));
  await archive.sync();
  archive.sources = [{ name: "work-laptop", folder: archive.source, isNamed: true }];
  expect((await archive.totals({ "source-name": "work-laptop" })).calls).toBe(2);
  expect((await archive.totals({ "source-name": "test" })).calls).toBe(0);
});

test("in the client's own folder, only its projects are read", async () => {
  const archive = archiveOf(conversation(1)).writeFile("history.jsonl", "{}\n");
  mkdirSync(archive.pathOf("plugins"));
  archive.writeFile("plugins/sample.jsonl", String(conversation(4, { session: "sample" })));
  expect((await archive.totals()).calls).toBe(1);
});

test("appends and rewrites do not pile up in the archive", async () => {
  const lines = conversation();
  const archive = archiveOf(lines);
  for (let round = 1; round <= 40; round++) {
    await archive.write(lines.call()).sync();
    if (round > 30) utimesSync(archive.pathOf(lines.path), round, round);
    await archive.sync();
  }
  expect((await archive.totals()).calls).toBe(60);
  expect(archive.db.select().from(packs).all().length).toBeLessThan(3);
  expect(archive.db.select().from(files).all().length).toBeLessThan(3);
});

test("a better parser reads again the files that exist, and keeps the facts of the rest", async () => {
  const [kept, gone] = [conversation(2), conversation(3, { session: "gone" })];
  const archive = archiveOf(kept, gone);
  await archive.sync();
  rmSync(archive.pathOf(gone.path));

  const [{ parserVersion }, { parse }] = [claudeCode, parser];
  onTestFinished(() => {
    claudeCode.parserVersion = parserVersion;
    parser.parse = parse;
  });
  claudeCode.parserVersion++;
  parser.parse = (state, record) => (record.type === "user" ? null : parse(state, record));
  expect(await archive.totals()).toMatchObject({ calls: 5, requests: 3 });
});

test("reading a truncated file again keeps the final count that it has lost", async () => {
  const id = "msg_streamed_over_two_lines";
  const lines = new Transcript().call({ id, output: 2, message: { stop_reason: null } }).call({ id, output: 900 });
  const archive = archiveOf(lines);
  await archive.sync();
  lines.lines.pop();
  await archive.write(lines).sync();
  for (const storeRequestText of [false, true]) {
    archive.settings.storeRequestText = storeRequestText;
    expect((await archive.totals()).output).toBe(900);
  }
});

test("a session that cannot be analysed is named, and keeps no other out", async () => {
  const { rowsOf } = spendRollup;
  onTestFinished(() => void Object.assign(spendRollup, { rowsOf }));
  spendRollup.rowsOf = (run, session) => (session.id === "bad" ? JSON.parse("{") : rowsOf(run, session));
  const bad = conversation(3, { session: "bad" });
  const archive = archiveOf(conversation(2), bad);
  expect((await archive.totals()).calls).toBe(2);
  expect(getFailedAnalyses(archive.db)).toMatchObject([
    { session: "bad", stack: expect.stringContaining("rowsOf"), isTooLarge: false },
  ]);

  spendRollup.rowsOf = rowsOf;
  expect((await archive.write(bad.call()).totals()).calls).toBe(6);
  expect(getFailedAnalyses(archive.db)).toEqual([]);
});
