import { spawn } from "node:child_process";
import { parse } from "node:path";
import { thisProgram } from "@/lib/features/hooks/command-line";
import { archiveOptions } from "@/lib/features/hooks/install/plan";
import { contextOf, type GlobalOptions } from "../context";

/** Claude Code ends its hooks as it exits, and a closing terminal ends its jobs, so the import leaves both. */
export function syncInBackground(options: GlobalOptions): void {
  const { dataFolder, givenSources } = contextOf(options);
  const [node, script] = thisProgram();
  const args = [script, "sync", ...archiveOptions(dataFolder, givenSources)];
  // The session's own folder may be a worktree that is about to be removed.
  spawn(node, args, { cwd: parse(node).root, detached: true, stdio: "ignore", windowsHide: true }).unref();
}
