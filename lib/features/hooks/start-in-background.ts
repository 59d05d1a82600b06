import { thisProgram } from "./command-line";

/** Claude Code ends its commands as it exits, and a closing terminal ends its jobs, so this one leaves both. */
export function startInBackground(args: readonly string[], cwd?: string): number | undefined {
  // Loaded only here, since that takes a tenth of the status line's time.
  const { spawn } = process.getBuiltinModule("node:child_process");
  const [node, script] = thisProgram();
  const child = spawn(node, [script, ...args], { cwd, detached: true, stdio: "ignore", windowsHide: true });
  child.on("error", (error) => console.error(`tokentab: ${error.message}`)).unref();
  return child.pid;
}
