import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { writeDemo } from "@/lib/demo/write-demo";
import { Transcript } from "@/test/claude-lines";
import { hasNamespaces, Sandbox } from "@/test/sandbox";

const PORT = Number(process.env.E2E_PORT ?? 7400) + 9;

const history = mkdtempSync(join(tmpdir(), "tokentab-history-"));
let calls = 0;
beforeAll(() => {
  calls = writeDemo(history, { days: 21, lastDay: "2026-10-04" }).totals.calls;
});
afterAll(() => rmSync(history, { recursive: true }));

function newSandbox({ withHistory = true } = {}) {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.remove());
  if (withHistory) symlinkSync(history, join(sandbox.source, "history"));
  return sandbox;
}

const TOTALS = ["report", "totals", "--format", "json"];
const argv = (sandbox, ...args) => [sandbox.program, ...args, ...sandbox.flags];
const callsIn = (json) => JSON.parse(json)[0].calls;

function query(folder, sql) {
  const sqlite = new Database(join(folder, "tokentab.db"));
  try {
    return sqlite.prepare(sql).pluck().get();
  } finally {
    sqlite.close();
  }
}

function expectWhole(sandbox, expected = calls) {
  expect(callsIn(sandbox.run(...TOTALS))).toBe(expected);
  expect(query(sandbox.data, "PRAGMA integrity_check")).toBe("ok");
}

test("an import that is killed, twice, is finished by the next", async () => {
  const sandbox = newSandbox();
  for (let kills = 0; kills < 2; kills++) {
    const child = spawn(process.execPath, argv(sandbox, "sync"), { env: sandbox.env });
    child.stderr.on("data", (chunk) => / [1-9]\d?% /.test(chunk) && child.kill("SIGKILL"));
    const [, signal] = await once(child, "exit");
    if (kills === 0) expect(signal).toBe("SIGKILL");
  }
  expectWhole(sandbox);
});

test("a server stops in the middle of a large import, and the next finishes it", async () => {
  const sandbox = newSandbox();
  const serve = ["serve", "--no-open", "--port", String(PORT)];
  const server = spawn(process.execPath, argv(sandbox, ...serve), { env: sandbox.env });
  server.stderr.on("data", (chunk) => / 0% /.test(chunk) && server.kill());
  await once(server, "exit");
  const imported = () => query(sandbox.data, "SELECT total(calls) FROM spend");
  expect(imported()).toBeLessThan(calls);

  await sandbox.start(PORT, ...sandbox.flags);
  await expect.poll(imported, { timeout: 60_000 }).toBe(calls);
  sandbox.write(new Transcript().call());
  await expect.poll(imported, { timeout: 60_000 }).toBe(calls + 1);
});

test("sync, report and serve can start together on a new archive, and a backup can be taken meanwhile", async () => {
  const sandbox = newSandbox();
  const run = (...args) => promisify(execFile)(process.execPath, argv(sandbox, ...args), { env: sandbox.env });
  const [first, second] = await Promise.all([
    run(...TOTALS),
    run(...TOTALS),
    run("sync"),
    sandbox.start(PORT, ...sandbox.flags),
  ]);
  expect([callsIn(first.stdout), callsIn(second.stdout)]).toEqual([calls, calls]);

  const restored = newSandbox({ withHistory: false });
  const backup = join(restored.data, "tokentab.db");
  await run("backup", backup);
  await expect(run("backup", backup)).rejects.toThrow("already exists");
  expectWhole(restored);
  expectWhole(sandbox);
  expect(sandbox.output).not.toContain("watcher stopped");
});

test.runIf(hasNamespaces)("a full disk gives a clear message and leaves an archive that can be finished", () => {
  const sandbox = newSandbox();
  mkdirSync(sandbox.data);
  const script = 'mount -t tmpfs -o size=3m none "$DATA" && "$@"; code=$?; cp -r "$DATA" "$DATA.kept"; exit $code';
  const env = { ...sandbox.env, DATA: sandbox.data };
  const { status, stderr } = spawnSync(
    "unshare",
    ["-rm", "sh", "-c", script, "sh", process.execPath, ...argv(sandbox, "sync")],
    { env },
  );
  expect(status).toBe(1);
  expect(String(stderr)).toMatch(/tokentab: The disk .*full.*intact\.\n$/);
  cpSync(`${sandbox.data}.kept`, sandbox.data, { recursive: true });
  expectWhole(sandbox);
});

test.runIf(hasNamespaces)("an unreadable file and a link to itself are named, and cost only themselves", () => {
  const sandbox = newSandbox({ withHistory: false });
  const [locked, open] = ["locked", "open"].map((session) => {
    const path = join(sandbox.source, `${session}.jsonl`);
    writeFileSync(path, String(new Transcript({ session }).call()));
    return path;
  });
  symlinkSync("loop", join(sandbox.source, "loop"));
  chmodSync(locked, 0);
  const { stdout, stderr } = spawnSync("unshare", ["-U", process.execPath, ...argv(sandbox, ...TOTALS)], {
    env: sandbox.env,
  });
  expect(callsIn(stdout)).toBe(1);
  expect(String(stderr)).toMatch(/locked\.jsonl \(EACCES\)[\s\S]*loop \(ELOOP\)/);
  expect(String(stderr)).not.toContain(open);
  chmodSync(locked, 0o600);
  expectWhole(sandbox, 2);
});

test.runIf(hasNamespaces)(
  "without a file watch to be had, the server still imports appends and new files",
  async () => {
    const sandbox = newSandbox({ withHistory: false });
    const lines = new Transcript().call();
    writeFileSync(join(sandbox.source, "old.jsonl"), String(lines));
    const script = 'echo 0 > /proc/sys/user/max_inotify_watches && exec "$@"';
    const serve = argv(sandbox, "serve", "--no-open", "--port", String(PORT));
    const server = spawn("unshare", ["-r", "sh", "-c", script, "sh", process.execPath, ...serve], { env: sandbox.env });
    onTestFinished(async () => void (server.kill() && (await once(server, "exit"))));
    let output = "";
    server.stderr.on("data", (chunk) => {
      output += chunk;
    });
    await expect.poll(() => output, { timeout: 60_000 }).toContain("no file watches left");

    writeFileSync(join(sandbox.source, "old.jsonl"), String(lines.call()));
    writeFileSync(join(sandbox.source, "new.jsonl"), String(new Transcript({ session: "new" }).call()));
    await expect.poll(() => query(sandbox.data, "SELECT total(calls) FROM spend"), { timeout: 60_000 }).toBe(3);
  },
);

test("a watcher that crashes says so, and restarts", async () => {
  const sandbox = newSandbox({ withHistory: false });
  const lines = new Transcript().call();
  const path = join(sandbox.source, "session-1.jsonl");
  writeFileSync(path, String(lines));
  await sandbox.serve(PORT);

  const sqlite = new Database(join(sandbox.data, "tokentab.db"));
  sqlite.exec("CREATE TRIGGER refuse BEFORE INSERT ON packs BEGIN SELECT raise(ABORT, 'no room'); END");
  writeFileSync(path, String(lines.call()));
  await expect.poll(() => sandbox.output, { timeout: 60_000 }).toMatch(/watcher stopped and will restart: no room/);
  sqlite.exec("DROP TRIGGER refuse").close();
  await expect.poll(() => query(sandbox.data, "SELECT total(calls) FROM spend"), { timeout: 60_000 }).toBe(2);
});

test("damage in the middle of an archive is refused before anything is written", () => {
  const sandbox = newSandbox();
  sandbox.run("sync");
  const path = join(sandbox.data, "tokentab.db");
  const damaged = readFileSync(path).fill(0xff, 2 ** 20, 2 ** 20 + 65_536);
  writeFileSync(path, damaged);
  writeFileSync(join(sandbox.source, "new.jsonl"), String(new Transcript().call()));
  expect(() => sandbox.run("sync")).toThrow(/damaged.*backup/);
  expect(readFileSync(path).equals(damaged)).toBe(true);
});

/** Pads an archive to the size from which a server checks it while it runs. */
function enlarge({ data }) {
  new Database(join(data, "tokentab.db")).exec(`CREATE TABLE padding AS SELECT zeroblob(${2 ** 27})`).close();
}

test("a server imports into a large archive once it is checked, and stops at a damaged one", async () => {
  const sandbox = newSandbox();
  sandbox.run("sync");
  enlarge(sandbox);
  const serve = ["serve", "--no-open", "--port", String(PORT)];
  sandbox.write(new Transcript().call());
  await sandbox.start(PORT, "serve", ...sandbox.flags);
  const stored = () => query(sandbox.data, "SELECT total(calls) FROM spend");
  await expect.poll(stored, { timeout: 60_000 }).toBe(calls + 1);
  await sandbox.stop();

  sandbox.run("sync");
  const path = join(sandbox.data, "tokentab.db");
  const damaged = readFileSync(path).fill(0xff, 2 ** 26, 2 ** 26 + 65_536);
  writeFileSync(path, damaged);
  sandbox.write(new Transcript({ session: "new" }).call());
  writeFileSync(join(sandbox.data, "settings.json"), JSON.stringify({ contextWindow: 100_000 }));
  expect(() => sandbox.run(...serve)).toThrow(/damaged.*backup/);
  expect(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  expect(stored()).toBe(calls + 1);
  expect(readFileSync(path).equals(damaged)).toBe(true);
});

test("a script can go on printing after a report", () => {
  const sandbox = newSandbox({ withHistory: false });
  const script = ["-c", '"$@" && echo after', "sh", process.execPath, ...argv(sandbox, ...TOTALS)];
  expect(spawnSync("sh", script, { env: sandbox.env, encoding: "utf8" }).stdout).toMatch(/\]\s+after\n$/);
});
