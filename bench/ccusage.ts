import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Sandbox } from "@/test/sandbox";
import { type Timing, timeNode } from "./timing";

export const CCUSAGE = "ccusage@20.0.24";

const FOLDER = resolve(".cache", CCUSAGE);
const PROGRAM = join(FOLDER, "node_modules/ccusage/src/cli.js");

export function installCcusage(): void {
  if (existsSync(PROGRAM)) return;
  const args = ["install", "--prefix", FOLDER, "--no-audit", "--no-fund", CCUSAGE];
  execFileSync("npm", args, { stdio: ["ignore", process.stderr, "inherit"] });
}

/** ccusage reads every transcript for every report, so one report stands for them all. */
export function timeCcusage(sandbox: Sandbox): Timing {
  const env = { ...sandbox.env, CLAUDE_CONFIG_DIR: sandbox.source };
  return timeNode({ args: [PROGRAM, "claude", "weekly", "--offline", "--json"], env });
}
