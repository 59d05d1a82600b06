import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { Transcript } from "@/test/claude-lines";
import { Sandbox } from "@/test/sandbox";

function sandboxWith(...folders) {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.remove());
  sandbox.write(
    ...folders.map((cwd, index) => new Transcript({ session: `s${index}`, cwd }).call({ id: `msg_${index}` })),
  );
  return sandbox;
}

test("a project answers whole to any spelling of its folder", () => {
  const sandbox = sandboxWith("C:\\Code\\shop", "/mnt/c/code/shop", process.cwd());
  const callsOf = (project) =>
    JSON.parse(sandbox.run("report", "totals", "--project", project, "--format", "json"))[0].calls;
  expect(["c:\\code\\shop\\", "/mnt/c/code/shop/.claude/worktrees/fix", "."].map(callsOf)).toEqual([2, 2, 1]);
}, 30_000);

test("actions says why it has none, apart from its rows", () => {
  const { program, flags, env } = sandboxWith("/shop");
  const args = [program, "report", "actions", "--format", "json", ...flags];
  const { stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  expect(stdout).toBe("[]\n");
  expect(stderr).toContain("Too little to advise on");
});
