import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Transcript } from "@/test/claude-lines";
import { Sandbox } from "@/test/sandbox";

function newSandbox() {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.remove());
  return sandbox;
}

const run = ({ program, env }, ...args) => spawnSync(process.execPath, [program, ...args], { env, encoding: "utf8" });

function expectOneLine({ status, stdout, stderr }, words) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^tokentab: .*\n$/);
  expect(stderr).toContain(words);
}

test.each([
  [["report", "weekly", "--frm", "x"], "--frm"],
  [["report", "wekly"], "weekly-agents"],
  [["report"], "name"],
  [["report", "weekly", "--from", "2026-02-30"], "YYYY-MM-DD"],
  [["report", "weekly", "--from", "2026-03-02", "--to", "2026-03-01"], "is after"],
  [["report", "weekly", "--format", "xml"], "csv"],
  [["report", "weekly", "--tz", "Mars/Olympus"], "Europe/Paris"],
  [["sync", "--source", "laptop=/nowhere"], '"/nowhere" is not a folder'],
  [["sync", "--data", "package.json"], "package.json"],
  [["serve", "--port", "http"], "--port"],
  [["serve", "--host", "0.0.0.0"], "TOKENTAB_PASSWORD"],
  [["backup", "copy.db"], "no archive"],
  [["synk"], "synk"],
])("%j gets one clear line", (args, words) => {
  expectOneLine(run(newSandbox(), ...args), words);
});

test("a busy port gets one clear line", async () => {
  const holder = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void holder.close());
  await once(holder, "listening");
  expectOneLine(run(newSandbox(), "--port", String(holder.address().port)), "is in use");
});

test("without --source, every default folder is read", () => {
  const sandbox = newSandbox();
  sandbox.env.CLAUDE_CONFIG_DIR = join(sandbox.home, "work");
  const desktop = process.platform === "darwin" ? "Library/Application Support/Claude" : ".config/Claude";
  for (const root of [
    "work",
    ".claude",
    ".config/claude",
    `${desktop}/local-agent-mode-sessions/o/w/local_1/.claude`,
  ]) {
    const lines = new Transcript({ session: root.replace(/\W/g, "-") }).call();
    const path = join(sandbox.home, root, lines.path);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, String(lines));
  }
  expect(JSON.parse(run(sandbox, "report", "totals", "--format", "json").stdout)).toMatchObject([{ calls: 4 }]);
});

test.each([
  ["the machine's", "Europe/Paris", []],
  ["those of --tz", "America/Lima", ["--tz", "Europe/Paris"]],
  ["those of --tz in any case", "America/Lima", ["--tz", "europe/paris"]],
])("days are %s, across a change of offset", (_, machineZone, flags) => {
  const sandbox = newSandbox();
  sandbox.env.TZ = machineZone;
  for (const start of ["2026-10-24T22:30:00Z", "2026-10-25T22:30:00Z", "2026-10-25T23:30:00Z"]) {
    const session = start.replace(/\D/g, "");
    writeFileSync(join(sandbox.source, `${session}.jsonl`), String(new Transcript({ session, start }).call()));
  }
  const rows = JSON.parse(
    run(sandbox, "report", "daily", "--format", "json", "--source", sandbox.source, ...flags).stdout,
  );
  expect(rows).toMatchObject([
    { day: "2026-10-25", calls: 2 },
    { day: "2026-10-26", calls: 1 },
  ]);
});
