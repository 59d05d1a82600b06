// Enough of the shell's grammar to catch an honest mistake. It is no defence against an agent that means to get round it.
import { OUTPUT_ID } from "./id";

const TOKEN = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\|&;<>()`])+|[|&;<>()`\n]/gs;
const HARMLESS_REDIRECT = /\s(?:\d?>&\d|[\d&]?>\s*\/dev\/null)/g;
const SEPARATOR = /^[|&;()`\n]$/;
const LAUNCHER = /^(?:do|then|else|time|npx|-y|--yes|\{|(?:.*[\\/])?node(?:js|\.exe)?)$/;
const PROGRAM = /(?:^|[\\/])(?:tokentab|cli\.js)$/;

function simpleCommands(tokens: readonly string[]): string[][] {
  const commands: string[][] = [[]];
  for (const token of tokens) {
    if (SEPARATOR.test(token)) commands.push([]);
    else commands.at(-1)?.push(token.replace(/['"]/g, ""));
  }
  return commands;
}

function isRecall(words: readonly string[]): boolean {
  return PROGRAM.test(words.find((word) => !LAUNCHER.test(word)) ?? "") && words.includes("recall");
}

/**
 * `copied`: a reference is used for something other than a recall.
 * `part_saved`: a page or a search, with its frame, is on its way into a file.
 */
export function misuseOfReference(script: string): "copied" | "part_saved" | null {
  const tokens: string[] = script.replaceAll("\\\n", " ").replace(HARMLESS_REDIRECT, "").match(TOKEN) ?? [];
  const users = simpleCommands(tokens).filter((words) => words.some((word) => OUTPUT_ID.test(word)));
  if (users.length === 0) return null;
  // The lines of a here-document are text, however much they look like commands.
  if (!users.every(isRecall) || tokens.join(" ").includes("< <")) return "copied";
  const writesFile = tokens.includes(">") || tokens.includes("tee");
  return writesFile && !users.every((words) => words.includes("--all")) ? "part_saved" : null;
}
