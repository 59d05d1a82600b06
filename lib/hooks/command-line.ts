import { join } from "node:path";
import { packageRoot } from "@/lib/package-root";
import { shellWord } from "@/lib/text";

/** Node and this copy of tokentab, by their full paths: a hook's shell may have neither on its PATH. */
export function programWords(): [node: string, script: string] {
  return [process.execPath, join(/*turbopackIgnore: true*/ packageRoot(), "dist", "cli.js")];
}

/** For a POSIX shell, which is what Claude Code uses on Windows too. */
export function commandLine(args: readonly string[]): string {
  return [...programWords(), ...args].map(shellWord).join(" ");
}

export function dataOption(dataFolder: string): string {
  return ` --data ${shellWord(dataFolder)} `;
}
