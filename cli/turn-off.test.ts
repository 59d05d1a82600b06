import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Sandbox } from "@/test/sandbox";

test("turn-off gives a plugin's skill and a nested command each its own setting, once", () => {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.remove());
  const file = join(sandbox.home, ".claude", "settings.json");
  const enabledPlugins = { "my_tools@market": true, "my@market": true };
  mkdirSync(join(sandbox.home, ".claude"));
  writeFileSync(file, JSON.stringify({ model: "opus", enabledPlugins, skillOverrides: { old: "off" } }));

  const turnOff = (...more) => sandbox.run("turn-off", "git:commit", "my_tools:lint", "my_tools:format", ...more);
  turnOff("--dry-run");
  expect(turnOff()).toContain("+ enabledPlugins: my_tools@market is false");
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual({
    model: "opus",
    enabledPlugins: { "my_tools@market": false, "my@market": true },
    skillOverrides: { old: "off", "git:commit": "off" },
  });
  expect(turnOff()).toContain("Nothing to change");
});
