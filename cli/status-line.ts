// `tokentab statusline`. Like the hook, it must never reach commander, zod, drizzle or the prices.
import { fstatSync, readFileSync, writeFileSync } from "node:fs";
import { answerStatusLine } from "@/lib/features/status-line/answer";
import { parseInput } from "@/lib/features/status-line/input";
import { resolveDataFolder } from "@/lib/settings/data-folder";
import { messageOf } from "@/lib/util/errors";

export interface StatusLineOptions {
  data?: string;
  source?: string[];
  tz?: string;
  /** The command of the user's own status line. */
  before?: string;
}

const [STDIN, STDOUT] = [0, 1];

/** Exits with 0 whatever happens, and a fault in either line does not cost the other. */
export function printStatusLine({ data, source = [], tz, before }: StatusLineOptions): void {
  const env = before ? { ...process.env } : undefined;
  let input = "";
  try {
    if (fstatSync(STDIN).isCharacterDevice()) {
      throw new Error(
        "This reads Claude Code's status on standard input. Did you mean tokentab hook install --statusline?",
      );
    }
    input = readFileSync(STDIN, "utf8");
    const dataFolder = resolveDataFolder(data);
    const syncOptions = ["--data", dataFolder, ...source.flatMap((folder) => ["--source", folder])];
    const line = answerStatusLine(parseInput(input), { dataFolder, syncOptions, zone: tz }, Date.now());
    if (line) writeFileSync(STDOUT, `${line}\n`);
  } catch (error) {
    console.error(`tokentab: ${messageOf(error)}`);
  }
  if (!before) return;
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  spawnSync(before, { shell: clientShell(), input, env, stdio: ["pipe", "inherit", "inherit"], windowsHide: true });
}

/** The one in which Claude Code would have run the user's line: on Windows, Git Bash where it has one. */
function clientShell(): string | true {
  if (process.platform !== "win32") return true;
  return process.env.MSYSTEM ? "bash.exe" : "powershell.exe";
}
