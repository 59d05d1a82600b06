#!/usr/bin/env node
// An agent waits for `tokentab hook` at every tool call, so this file only chooses what to load.
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { runCompiled } from "./code-cache";

type Hook = typeof import("./hook");
type Program = typeof import("./run");

const [HOOK, PROGRAM] = [join(__dirname, "modules", "hook.js"), join(__dirname, "modules", "run.js")];
const VALUE = { type: "string" } as const;
const GLOBAL_OPTIONS = { data: VALUE, source: VALUE, tz: VALUE };

process.env.TOKENTAB_ROOT = dirname(__dirname);

// Only a glance: whatever is not plainly the hook is parsed again, and checked, by the program.
const { values, positionals } = parseArgs({ options: GLOBAL_OPTIONS, strict: false });
const isPlain = Object.entries(values).every(([name, value]) => name in GLOBAL_OPTIONS && typeof value === "string");

if (isPlain && positionals.join(" ") === "hook") {
  void runCompiled<Hook>(HOOK, (hook) => hook.answerStandardInput(values.data as string | undefined));
} else if (positionals[0] === "report") {
  void runCompiled<Program>(PROGRAM, (program) => program.run());
} else {
  // A server imports Next's, which code from the cache cannot do.
  void (require(PROGRAM) as Program).run();
}
