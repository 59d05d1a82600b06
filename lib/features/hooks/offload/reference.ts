import type { Shell } from "@/lib/facts/shell/types";
import { withCommas } from "@/lib/util/text";
import { commandLine, recallWords, thisProgram } from "../command-line";
import { RETENTION_DAYS } from "../state";
import { endingLine, headOf, pagesOf, tailOf } from "./pages";
import type { Output } from "./store";

const MAX_EXCERPT_BYTES = 1_000;

/** What a command needs in order to work where the agent will run it. */
export interface Recaller {
  dataFolder: string;
  shell: Shell;
}

export function recallCommand({ dataFolder, shell }: Recaller, id: string, ...options: string[]): string {
  return commandLine([...recallWords(thisProgram(), shell), id, "--data", dataFolder, ...options], shell);
}

/** What the agent gets instead of an output: its two ends, and between them how to get the rest. */
export function standInFor({ id, sha256, bytes }: Output, offloadBytes: number, recaller: Recaller): string {
  const excerptBytes = Math.min(MAX_EXCERPT_BYTES, Math.ceil(offloadBytes / 4));
  const pages = pagesOf(bytes);
  const count = pages.length === 1 ? "1 page" : `${pages.length} pages`;
  const reference = [
    `[${id}: the middle of this output was set aside, for ${RETENTION_DAYS} days.`,
    `In full: ${withCommas(bytes.length)} bytes, ${count}, sha256 ${sha256}.`,
    "This reference is not the content: never write it into a file. Get the content with tokentab recall:",
    ...pages.map((_, index) => recallCommand(recaller, id, "--page", String(index + 1))),
    "Instead of --page: --search TEXT gives the matching lines, and --all > FILE saves all of it.]",
  ];
  return `${endingLine(String(headOf(bytes, excerptBytes)))}${reference.join("\n")}\n${tailOf(bytes, excerptBytes)}`;
}
