import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { loadSettings } from "@/lib/archive/settings";
import { archiveOf, TestArchive } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";
import { archivePath, openArchive } from "./connection";
import { migrateArchive } from "./migrate";

async function filledArchive() {
  const archive = archiveOf(new Transcript().user("Hello.").call());
  await archive.sync();
  return archive;
}

/** The real migrations, and one more after them. */
function laterMigrations({ root }, sql) {
  const folder = join(root, "migrations");
  cpSync("db/migrations", folder, { recursive: true });
  const journalPath = join(folder, "meta/_journal.json");
  const journal = JSON.parse(readFileSync(journalPath, "utf8"));
  journal.entries.push({ idx: journal.entries.length, when: Date.now(), tag: "later", breakpoints: true });
  writeFileSync(journalPath, JSON.stringify(journal));
  writeFileSync(join(folder, "later.sql"), sql);
  return { folder, count: journal.entries.length };
}

const tablesOf = (sqlite) => sqlite.prepare("SELECT name FROM sqlite_schema").pluck().all();

test("a migration runs after a private backup of the archive as it was", async () => {
  const archive = await filledArchive();
  migrateArchive(archive.db.$client, laterMigrations(archive, "CREATE TABLE later (id);"));
  expect(tablesOf(archive.db.$client)).toContain("later");

  const path = join(
    archive.data,
    readdirSync(archive.data).find((name) => name.endsWith(".backup")),
  );
  const backup = new Database(path, { readonly: true });
  expect(tablesOf(backup)).not.toContain("later");
  expect(backup.prepare("SELECT sum(calls) FROM spend").pluck().get()).toBe(1);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  backup.close();
});

/** Written by version 0.1.0 from transcripts that are gone, with its settings and what it reported. */
function format3Archive({ withSettings }) {
  const archive = new TestArchive();
  archive.data = join(archive.root, "format-3");
  mkdirSync(archive.data);
  writeFileSync(archivePath(archive.data), gunzipSync(readFileSync("test/format-3/tokentab.db.gz")));
  if (withSettings) cpSync("test/format-3/settings.json", join(archive.data, "settings.json"));
  archive.restart();
  archive.settings = loadSettings(archive.db).settings;
  return archive;
}

test.each([true, false])("an archive of format 3 opens whole (with its settings file: %s)", async (withSettings) => {
  const archive = format3Archive({ withSettings });
  const released = JSON.parse(readFileSync("test/format-3/sessions.json", "utf8"));
  expect(await archive.report("sessions")).toMatchObject(released);
  expect(archive.settings.changes).toHaveLength(withSettings ? 1 : 0);
  expect(archive.bytes()).not.toContain("-w-code/");

  // A folder that it forgot stays forgotten, and still spares the project below it.
  const later = ["/w/code", "/w/code/app"].map((cwd, at) => new Transcript({ session: `later-${at}`, cwd }).call());
  expect(await archive.write(...later).report("sessions")).toHaveLength(released.length + 1);
});

test("a file that format 3 had read keeps its place", () => {
  const { db } = format3Archive({ withSettings: true });
  const query = "SELECT DISTINCT cursor ->> '$.position.offset' = size FROM files WHERE path LIKE '%.jsonl'";
  expect(db.$client.prepare(query).pluck().all()).toEqual([1]);
});

test("a migration that fails changes nothing", async () => {
  const archive = await filledArchive();
  const migrations = laterMigrations(archive, "DROP TABLE spend; SELECT * FROM nowhere;");
  expect(() => migrateArchive(archive.db.$client, migrations)).toThrow("nowhere");
  archive.restart();
  expect((await archive.totals()).calls).toBe(1);
});

test.each([
  [
    "from a newer version",
    (path) => new Database(path).exec("PRAGMA user_version = 999").close(),
    /newer tokentab.*upgrade/,
  ],
  [
    "of another program",
    (path) => new Database(path).exec("PRAGMA user_version = 0").close(),
    /not a tokentab archive/,
  ],
  ["that is no database", (path) => writeFileSync(path, "hello".repeat(999)), /damaged.*backup/],
  ["that was cut short", (path) => writeFileSync(path, readFileSync(path).subarray(0, 20_000)), /damaged.*backup/],
])("an archive %s is refused with advice and left untouched", async (_, spoil, advice) => {
  const archive = await filledArchive();
  const path = archivePath(archive.data);
  archive.db.$client.close();
  spoil(path);
  const before = readFileSync(path);
  expect(() => openArchive(archive.data)).toThrow(advice);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("the data folder and the archive are private", async () => {
  const { data } = await filledArchive();
  expect(statSync(data).mode & 0o777).toBe(0o700);
  expect(readdirSync(data).map((name) => statSync(join(data, name)).mode & 0o777)).toEqual(Array(4).fill(0o600));
});
