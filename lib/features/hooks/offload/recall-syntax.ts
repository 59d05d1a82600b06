// This catches an honest mistake. It is no defence against an agent that means to get round it.
import { pipelinesIn } from "@/lib/facts/shell/pipelines";
import type { Command, Shell } from "@/lib/facts/shell/types";
import { OUTPUT_ID } from "./id";

const TOKENTAB = /(?:^|[\\/])(?:tokentab|cli\.js)$/;
const NODE = /^node(?:js)?$/;
const SAVES_INPUT = /^(?:tee|tee-object|out-file|set-content|add-content)$/i;

function holdsReference({ args, inputText }: Command): boolean {
  return OUTPUT_ID.test([...args, inputText].join(" "));
}

function isRecall({ program, args }: Command): boolean {
  return TOKENTAB.test(NODE.test(program) ? (args[0] ?? "") : program) && args.includes("recall");
}

function writesFile({ program, output }: Command): boolean {
  return output === "file" || SAVES_INPUT.test(program);
}

/**
 * For a script that holds a reference.
 * `copied`: it is used for something other than a recall.
 * `part_saved`: a page or a search, with its frame, is on its way into a file.
 */
export function misuseOfReference(script: string, shell: Shell): "copied" | "part_saved" | null {
  const pipelines = pipelinesIn(script, shell);
  const users = pipelines.flat().filter(holdsReference);
  if (users.length === 0 || !users.every(isRecall)) return "copied";
  const saved = pipelines.filter((pipeline) => pipeline.some(writesFile)).flat();
  return saved.some((command) => holdsReference(command) && !command.args.includes("--all")) ? "part_saved" : null;
}
