// How one of our hooks is written in Claude Code's settings, and told from the user's wherever tokentab is installed.
import { asObject, asText, asTexts } from "@/lib/clients/json";
import type { Program } from "../command-line";

/** An option of Node's, which only names the process. */
const SIGNATURE = "--title=tokentab-hook";
/** Users' settings can also hold a line for a POSIX shell, which ends with this comment. */
const SHELL_SIGNATURE = " # added by tokentab";
const SHELL_WORD = /(?:'[^']*'|\\'|[^\s'])+/g;

export interface HookCommand {
  program: Program;
  args: string[];
  needsShell?: boolean;
}

/** With `args`, the client starts the program itself, so no shell's quoting matters on any platform. */
export function asHook({ program: [node, script], args }: HookCommand): object {
  return { type: "command", command: node, args: [SIGNATURE, script, ...args] };
}

/** Null for a hook that is not ours. */
export function ourCommand(hook: unknown): HookCommand | null {
  const command = asText(asObject(hook).command) ?? "";
  const [signature, script = "", ...args] = asTexts(asObject(hook).args);
  if (signature === SIGNATURE) return { program: [command, script], args };
  return command.endsWith(SHELL_SIGNATURE) ? fromShellLine(command.slice(0, -SHELL_SIGNATURE.length)) : null;
}

/** Undoes `commandLine`, for a POSIX shell. */
export function shellWords(line: string): string[] {
  return Array.from(line.matchAll(SHELL_WORD), ([word]) => word.replace(/'([^']*)'|\\(')/g, "$1$2"));
}

function fromShellLine(line: string): HookCommand {
  const [node = "", script = "", ...args] = shellWords(line);
  return { program: [node, script], args, needsShell: true };
}
