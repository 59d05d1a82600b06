import { summarize, withSkills } from "./shell/summary";
import type { CommandSummary } from "./shell/types";
import { shellIn } from "./shell/windows";
import type { Block } from "./types";

// Packs written by version 0.1 hold no summary of a command, but only its start. These are facts of that version.
const STORED_CHARS = 300;
const CODEX_SCRIPT = "exec";
const CODEX_TOOLS = new Set([CODEX_SCRIPT, "exec_command", "shell_command", "shell", "local_shell", "container.exec"]);

/** What the stored text of a command still tells, once its transcript is gone. */
export function summarizeStored({ name, target, hash }: Block, folder: string | null): CommandSummary | null {
  if (!target) return null;
  const isCut = target.length >= STORED_CHARS;
  // The last word of a cut line may be half a path. A script was stored as the first of its commands.
  const line = isCut ? target.slice(0, target.lastIndexOf(" ") + 1) : target;
  const isPartial = isCut || target.includes("<<") || name === CODEX_SCRIPT;
  const shell = name === "Bash" ? "posix" : name === "PowerShell" ? "windows" : shellIn(folder);
  const summary = summarize([{ line, shell, folder }], isPartial ? 1 : 0);
  if (isPartial) summary.checksum = hash;
  return CODEX_TOOLS.has(name ?? "") ? withSkills(summary) : summary;
}
