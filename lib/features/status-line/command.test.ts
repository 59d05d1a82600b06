import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { archivePath, openArchive } from "@/db/connection";
import { Transcript } from "@/test/claude-lines";
import { HookClient } from "@/test/hook-client";
import { statusOf } from "@/test/status-line";

const SUBSCRIBED = statusOf({ cost: 1, fiveHours: [42, Date.now() + 3_600_000] });

function setUp() {
  const client = new HookClient();
  const { sandbox } = client;
  const line = (input, ...flags) => client.run(["statusline", ...sandbox.flags, ...flags], { input });
  return { client, sandbox, line };
}

test("with no server, the line has the archive synced, and then counts what other sessions spent", async () => {
  const { sandbox, line } = setUp();
  const start = new Date(Date.now() - 2000).toISOString();
  sandbox.write(new Transcript({ session: "other", start }).call({ input: 0, write: 0, read: 0, output: 200_000 }));
  await vi.waitFor(() => expect(line(statusOf({})).stdout).toBe("session $0.00 · today $3.00\n"), 20_000);
  // The log goes when that sync closes the archive.
  await vi.waitFor(() => expect(existsSync(`${archivePath(sandbox.data)}-wal`)).toBe(false), 20_000);
}, 45_000);

test("a reading is taken while the archive is locked, and a backup holds it", () => {
  const { sandbox, line } = setUp();
  sandbox.run("sync");
  const { $client } = openArchive(sandbox.data);
  $client.exec("BEGIN EXCLUSIVE");
  expect(line(SUBSCRIBED)).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("5h 42%") });
  $client.close();

  const backup = join(sandbox.home, "backup.db");
  sandbox.run("backup", backup);
  rmSync(sandbox.data, { recursive: true });
  openArchive(sandbox.data).$client.close();
  renameSync(backup, archivePath(sandbox.data));
  expect(JSON.parse(sandbox.run("report", "windows", "--format", "json"))).toMatchObject([
    { client: "claude-code", source: "local", window_minutes: 300, used_percent: 42 },
  ]);
});

test("no fault is loud, and none costs the user's own line", () => {
  const { client, sandbox, line } = setUp();
  sandbox.run("sync");
  for (const input of ["", "{", "null", '{"cost":{"total_cost_usd":"x"},"rate_limits":{"five_hour":7}}']) {
    expect(line(input, "--before", "echo mine")).toMatchObject({ status: 0, stdout: expect.stringMatching(/mine\n$/) });
  }
  const unusable = ["--data", client.file("not a folder", "")];
  expect(line(SUBSCRIBED, ...unusable, "--before", "exit 3")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^session \$1.00 · 5h 42%.*\n$/),
  });
});

test("install goes in front of the user's line, stays through another install, and uninstall gives it back", () => {
  const { client, sandbox } = setUp();
  const command = `read -r status; echo "it's $HOME" \${#status} # --before`;
  const original = `${JSON.stringify({ statusLine: { type: "command", command, padding: 2 }, model: "opus" }, null, 2)}\n`;
  const path = client.write(join(client.home, ".claude/settings.json"), original);
  const hook = (...args) => client.run(["hook", ...args, "--data", client.data]).stdout;
  const statusLine = () => JSON.parse(readFileSync(path, "utf8")).statusLine;
  client.run(["sync", "--data", client.data]);

  expect(hook("install", "--statusline")).toContain("+ Status line: ");
  for (const flags of [["--statusline"], []]) expect(hook("install", ...flags)).toContain("Nothing to change");
  expect(statusLine().padding).toBe(2);
  expect(client.shell(statusLine().command, SUBSCRIBED).stdout.split("\n")).toEqual([
    expect.stringContaining("5h 42%"),
    `it's ${sandbox.home} ${SUBSCRIBED.length}`,
    "",
  ]);
  expect(hook("install", "--statusline", "--scope", "local")).toContain("hides your own status line");
  hook("uninstall");
  expect(readFileSync(path, "utf8")).toBe(original);

  client.write(path, "{}");
  hook("install", "--statusline");
  hook("uninstall", "--statusline");
  expect(Object.keys(JSON.parse(readFileSync(path, "utf8")))).toEqual(["hooks", "permissions"]);
});
