import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeDemo } from "@/lib/demo/write-demo";
import { writeDemoSettings } from "@/lib/demo/write-settings";
import { Sandbox } from "@/test/sandbox";

test("a backup in a new folder brings everything back", () => {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.remove());
  writeDemoSettings(sandbox.data, writeDemo(sandbox.source, { scale: 0.05, lastDay: "2026-10-04" }));
  sandbox.run("label", "all", "--from", "2026-01-01");
  sandbox.run("mark", "passed", "--label", "all");
  const reports = () =>
    ["totals", "changes", "offload", "labels"].map((name) =>
      JSON.parse(sandbox.run("report", name, "--format", "json")),
    );
  const before = reports();
  expect(before[1]).not.toEqual([]);
  expect(before[2][0].recalls).toBeGreaterThan(0);
  expect(before[3][0].passed).toBeGreaterThan(0);

  sandbox.run("backup", join(sandbox.home, "copy", "tokentab.db"));
  expect(reports()).toEqual(before);
  rmSync(sandbox.data, { recursive: true });
  rmSync(join(sandbox.source, "projects"), { recursive: true });
  renameSync(join(sandbox.home, "copy"), sandbox.data);
  expect(reports()).toEqual(before);
});
