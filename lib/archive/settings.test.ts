import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { backUp } from "@/db/backup";
import { archivePath, openArchive } from "@/db/connection";
import { refresh } from "@/lib/ingest/import-files";
import { sync } from "@/lib/ingest/sync";
import { settingsPath } from "@/lib/settings/data-folder";
import { BUNDLE_OPTIONS } from "@/scripts/bundle-options.mjs";
import { TestArchive } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { markOutdated, staleSessionIds } from "./derive/stale";
import { loadSettings, updateSettings } from "./settings";

const PRIVATE = { storeRequestText: false, forgottenProjects: ["/secret"] };
const PRICES = { "in-house": { input: 1, write5m: 1, write1h: 1, read: 1, output: 1 } };

test("a change that another process makes during an import reaches all of it", async () => {
  const sessions = Array.from({ length: 900 }, (_, index) =>
    new Transcript({ session: `s${index}`, cwd: index % 3 ? "/open" : "/secret" })
      .user("Some private words.")
      .call({ id: `msg_${index}`, model: "in-house" }),
  );
  const archive = new TestArchive().write(...sessions);
  const other = openArchive(archive.data);
  const onProgress = ({ doneBytes }) => doneBytes > 0 && updateSettings(other, () => ({ ...PRIVATE, prices: PRICES }));
  await sync(archive.db, { givenSources: archive.sources, onProgress });

  const query = "SELECT count(*) AS turns, sum(text != '') AS texts, sum(unpriced_calls) AS unpriced FROM turns";
  expect(other.$client.prepare(query).get()).toEqual({ turns: 600, texts: 0, unpriced: 0 });
  other.$client.close();
});

test("rows derived under earlier settings are not stored", async () => {
  const archive = new TestArchive().write(new Transcript().call({ model: "in-house" }));
  await archive.sync();
  const earlier = loadSettings(archive.db);
  const settings = updateSettings(archive.db, () => ({ prices: PRICES }));
  markOutdated(archive.db, settings);
  refresh(archive.db, earlier, staleSessionIds(archive.db));
  expect(staleSessionIds(archive.db)).toHaveLength(1);
});

test.each([
  ["is empty", "", /settings\.json is empty/],
  ["has a trailing comma", '{\r\n  "language": "fr",\r\n}', /line 2: this is not valid JSON/],
  ["lacks a comma", '{\n  "language": "fr"\n  "changes": []\n}', /line 3: this is not valid JSON/],
  ["is a list", "[]", /line 1: this is not valid JSON/],
  [
    "misspells a key",
    '{\n  "rules": {\n    "strikt": true\n  }\n}',
    /line 3: there is no setting named "rules.strikt"/,
  ],
  ["has a wrong value", '{\n\n  "timeZone": "Paris"\n}', /line 3: "timeZone" cannot have .*not a time zone/],
  ["is UTF-16", Buffer.from("\ufeff{}", "utf16le"), /not saved as UTF-8/],
  ["is Windows-1252", Buffer.from('{"projectNames":{"/a":"été"}}', "latin1"), /not saved as UTF-8/],
])("importing goes on under the last good settings if the file %s", async (_, content, message) => {
  const archive = new TestArchive().write(new Transcript().user("Some private words.").call());
  updateSettings(archive.db, () => PRIVATE);
  writeFileSync(settingsPath(archive.data), content);
  expect(await sync(archive.db, { givenSources: archive.sources })).toMatchObject({
    settings: PRIVATE,
    problem: { message: expect.stringMatching(message) },
  });
  expect(archive.db.$client.prepare("SELECT calls, text FROM turns").all()).toEqual([{ calls: 1, text: "" }]);
});

test("a save does not overwrite an edit that needs mending", () => {
  const archive = new TestArchive();
  writeFileSync(settingsPath(archive.data), '{ "language": "fr", }');
  expect(() => updateSettings(archive.db, () => PRIVATE)).toThrow("line 1");
  expect(readFileSync(settingsPath(archive.data), "utf8")).toBe('{ "language": "fr", }');
});

test("a privacy choice ends only when the file says so", () => {
  const archive = new TestArchive();
  updateSettings(archive.db, () => ({ ...PRIVATE, language: "fr" }));
  writeFileSync(settingsPath(archive.data), "\ufeff{}");
  expect(loadSettings(archive.db).settings).toMatchObject({ ...PRIVATE, language: null });
  writeFileSync(settingsPath(archive.data), '{ "storeRequestText": true, "forgottenProjects": [] }');
  expect(loadSettings(archive.db).settings).toMatchObject({ storeRequestText: true, forgottenProjects: [] });
});

test("a backup in a new folder brings the settings back, and their file", () => {
  const archive = new TestArchive();
  const settings = updateSettings(archive.db, () => ({ ...PRIVATE, prices: PRICES, projectNames: { "/a": "Shop" } }));
  const folder = join(archive.root, "restored");
  mkdirSync(folder);
  backUp(archive.db.$client, archivePath(folder));
  rmSync(archive.data, { recursive: true });

  archive.data = folder;
  archive.restart();
  expect(loadSettings(archive.db).settings).toEqual(settings);
  expect(JSON.parse(readFileSync(settingsPath(folder), "utf8"))).toEqual(settings);
});

test("writers in several threads lose none of each other's changes", async () => {
  const archive = new TestArchive();
  const script = join(archive.root, "writer.cjs");
  const contents = `
    import { workerData } from "node:worker_threads";
    import { openArchive } from "@/db/connection";
    import { updateSettings } from "@/lib/archive/settings";
    const db = openArchive(workerData.data);
    for (let index = 0; index < 40; index++) {
      updateSettings(db, ({ mechanicalAgents }) => ({ mechanicalAgents: [...mechanicalAgents, workerData.name + index] }));
    }`;
  writeFileSync(`${script}.ts`, contents);
  const alias = { ...BUNDLE_OPTIONS.resolve.alias, "better-sqlite3": resolve("db/native.ts") };
  await build({ input: `${script}.ts`, platform: "node", resolve: { alias }, output: { file: script, format: "cjs" } });
  const writers = ["a", "b"].map((name) => new Worker(script, { workerData: { data: archive.data, name } }));
  await Promise.all(writers.map((writer) => once(writer, "exit")));
  expect(loadSettings(archive.db).settings.mechanicalAgents).toHaveLength(80);
});

test("a hand-written pattern that cannot match is named by its line, and the rest of the file holds", () => {
  const { db, data } = new TestArchive();
  const write = (...neverReadWhole) =>
    writeFileSync(settingsPath(data), JSON.stringify({ ...PRIVATE, rules: { neverReadWhole } }, null, 1));
  const kept = { ...PRIVATE, rules: { neverReadWhole: ["*.csv"] } };
  write("*.csv", "*.log, *.md");
  expect(loadSettings(db).settings).toMatchObject(kept);
  expect(loadSettings(db).problem.message).toMatch(/settings\.json:9: "\*\.log, \*\.md" looks like a list/);
  write("[", "*.csv");
  expect(loadSettings(db)).toMatchObject({ settings: kept, problem: { problem: "pattern" } });
  write("*.log");
  expect(loadSettings(db)).toMatchObject({ settings: { rules: { neverReadWhole: ["*.log"] } }, problem: null });
});
