#!/usr/bin/env node
// An agent waits for `tokentab hook` at every tool call, so this file holds the hook and loads all else on demand.
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { answerStandardInput } from "./hook";

type Program = typeof import("./run");

const PROGRAM = join(__dirname, "modules", "run.js");
const VALUE = { type: "string" } as const;
const GLOBAL_OPTIONS = { data: VALUE, source: VALUE, tz: VALUE };

/** Compiling would be a fifth of a report's time. */
async function runReport(): Promise<void> {
  const { requireCompiled } = await import("./code-cache");
  const { exports, keepCompiled } = requireCompiled<Program>(PROGRAM);
  await exports.run();
  keepCompiled();
}

process.env.TOKENTAB_ROOT = dirname(__dirname);

// Only a glance: whatever is not plainly the hook is parsed again, and checked, by the program.
const { values, positionals } = parseArgs({ options: GLOBAL_OPTIONS, strict: false });
const isPlain = Object.entries(values).every(([name, value]) => name in GLOBAL_OPTIONS && typeof value === "string");

if (isPlain && positionals.join(" ") === "hook") void answerStandardInput(values.data as string | undefined);
else if (positionals[0] === "report") void runReport();
else void (require(PROGRAM) as Program).run();
