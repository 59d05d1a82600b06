import type { Shell } from "@/lib/facts/shell/types";

/** Claude Code's tools that run a command line, and the language of each. */
export const SHELL_TOOLS = new Map<string, Shell>([
  ["Bash", "posix"],
  ["PowerShell", "windows"],
]);
