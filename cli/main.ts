#!/usr/bin/env node
// An agent waits for `tokentab hook` at every tool call, so this file only chooses which bundle to load.
import { join } from "node:path";
import { parseArgs } from "node:util";

interface Bundles {
  hook: typeof import("./hook");
  run: typeof import("./run");
}

function load<Name extends keyof Bundles>(name: Name): Bundles[Name] {
  return require(join(__dirname, "modules", `${name}.js`));
}

const VALUE = { type: "string" } as const;
const GLOBAL_OPTIONS = { data: VALUE, source: VALUE, tz: VALUE };

// Only a glance: whatever is not plainly the hook is parsed again, and checked, by the program.
const { values, positionals } = parseArgs({ options: GLOBAL_OPTIONS, strict: false });
const isPlain = Object.entries(values).every(([name, value]) => name in GLOBAL_OPTIONS && typeof value === "string");

if (isPlain && positionals.join(" ") === "hook")
  void load("hook").answerStandardInput(values.data as string | undefined);
else void load("run").run();
