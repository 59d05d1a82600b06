import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Transcript } from "@/test/claude-lines";
import { hasNamespaces, Sandbox } from "@/test/sandbox";

/** A copy of the command line that has never run. */
function newInstall() {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.remove());
  const root = join(sandbox.home, "install");
  const filter = (path) => !/dist.web$|\.cache/.test(path);
  for (const folder of ["dist", "db/migrations"]) cpSync(folder, join(root, folder), { recursive: true, filter });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"));
  sandbox.program = join(root, "dist/cli.js");
  sandbox.write(new Transcript().call());
  const modules = join(root, "dist/modules");
  const caches = () => readdirSync(modules).flatMap((name) => (name.endsWith(".cache") ? join(modules, name) : []));
  return { sandbox, modules, caches };
}

test("a report's cache is written once, and again if V8 refuses it", () => {
  const { sandbox, caches } = newInstall();
  const totals = sandbox.run("report", "totals");
  const [cache] = caches();
  const { ino } = statSync(cache);
  expect(sandbox.run("report", "totals")).toBe(totals);
  expect(statSync(cache).ino).toBe(ino);

  writeFileSync(cache, readFileSync(cache).subarray(0, 5_000));
  expect(sandbox.run("report", "totals")).toBe(totals);
  expect(statSync(cache).size).toBeGreaterThan(5_000);
});

test("a changed bundle is never run from the old one's cache", () => {
  const { sandbox, modules } = newInstall();
  expect(sandbox.run("report", "totals")).toContain("unpriced_calls");
  const bundle = join(modules, "run.js");
  writeFileSync(bundle, readFileSync(bundle, "utf8").replaceAll("unpriced_calls:", "UNPRICED_CALLS:"));
  expect(sandbox.run("report", "totals")).toContain("UNPRICED_CALLS");
});

test.runIf(hasNamespaces)("a read-only install does without", () => {
  const { sandbox, modules, caches } = newInstall();
  chmodSync(modules, 0o500);
  const command = [process.execPath, sandbox.program, "report", "totals", "--format", "json", ...sandbox.flags];
  const { status, stdout } = spawnSync("unshare", ["-U", ...command], { env: sandbox.env });
  chmodSync(modules, 0o700);
  expect([status, JSON.parse(stdout)[0].calls, caches()]).toEqual([0, 1, []]);
});
