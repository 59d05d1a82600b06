import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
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

/** Moves an archive's facts into one of an older format, whose `files` has a column for each part of a cursor. */
function downgrade(archive, format) {
  const folder = join(archive.root, "older");
  mkdirSync(folder);
  const older = new Database(archivePath(folder));
  migrateArchive(older, { folder: "db/migrations", count: format });
  older.prepare("ATTACH ? AS filled").run(archivePath(archive.data));
  const fileColumns = `id, path, status, source, client, size, modified_at, cursor ->> '$.position.offset',
    cursor ->> '$.position.line', cursor ->> '$.position.checksum', cursor ->> 'clock', parser_version,
    cursor -> 'state', unknown_types, skipped_lines, imported_at`;
  older.exec(`INSERT INTO main.files SELECT ${fileColumns} FROM filled.files`);
  for (const table of ["threads", "packs", "claims"]) {
    const columns = older.pragma(`main.table_info(${table})`).map(({ name }) => name);
    older.exec(`INSERT INTO main.${table} SELECT ${columns} FROM filled.${table}`);
  }
  older.close();
  archive.data = folder;
  archive.restart();
}

test("an archive in the first format opens with all that it held", async () => {
  const archive = await filledArchive();
  const reports = async () => [await archive.report("sessions"), await archive.report("savings", { cache: "1h" })];
  const expected = await reports();
  rmSync(archive.source, { recursive: true });
  downgrade(archive, 1);
  expect(await reports()).toEqual(expected);
  expect(expected[0]).toMatchObject([{ calls: 1 }]);
});

test("a file that an older format had begun goes on from where it stopped", async () => {
  const lines = new Transcript().user("Hello.").call();
  const archive = archiveOf(lines);
  await archive.sync();
  const rows = () => archive.db.$client.prepare("SELECT id, cursor FROM files").all();
  const before = rows();
  downgrade(archive, 3);
  expect(rows()).toEqual(before);
  expect((await archive.write(lines.user("More.").call()).totals()).calls).toBe(2);
  expect(rows()).toMatchObject([{ id: before[0].id }]);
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
