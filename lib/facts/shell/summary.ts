import { crc32 } from "node:zlib";
import { makesCommit, opensPullRequest } from "./git";
import { isPreamble, nameOf } from "./name";
import { placeOf, resolvePath } from "./paths";
import { pipelinesIn } from "./pipelines";
import { readsOf } from "./reads";
import type { Command, CommandSummary, FileRead, Pipeline, Shell } from "./types";

/** A command line, with the shell and the folder in which it starts. */
export interface Invocation {
  line: string;
  shell: Shell;
  folder: string | null;
}

/** One tool call can run several lines. `unknownOutputs` counts whatever else it does. */
export function summarize(invocations: readonly Invocation[], unknownOutputs = 0): CommandSummary {
  const commands: Command[] = [];
  const reads: FileRead[] = [];
  let otherOutputs = unknownOutputs;
  for (const { line, shell, folder } of invocations) {
    for (const pipeline of pipelinesIn(line, shell, folder)) {
      const files = readsOf(pipeline);
      commands.push(...pipeline);
      reads.push(...files);
      if (files.length === 0 && mayPrint(pipeline)) otherOutputs++;
    }
  }
  return {
    name: nameOf(commands),
    checksum: crc32(invocations.map(({ line }) => line).join("\n")),
    reads,
    otherOutputs,
    commits: commands.filter(makesCommit).length,
    opensPullRequest: commands.some(opensPullRequest),
    folders: [...new Set(commands.map(folderOf))].map(placeOf).filter((folder) => folder !== null),
  };
}

function mayPrint(pipeline: Pipeline): boolean {
  return pipeline.at(-1)?.output === "shown" && !pipeline.every(isPreamble);
}

function folderOf({ program, args, folder }: Command): string | null {
  const named = (program === "git" || program === "make") && args[0] === "-C" ? args[1] : undefined;
  return named ? resolvePath(folder, named) : folder;
}

const SKILL_FILE = /([^/\\]+)[/\\]SKILL\.md$/;

export function skillAt(path: string): string | undefined {
  return SKILL_FILE.exec(path)?.[1];
}

/** For a client with no tool for skills, whose model uses one by opening its file. */
export function withSkills(summary: CommandSummary): CommandSummary {
  return { ...summary, reads: summary.reads.map((read) => ({ ...read, skill: skillAt(read.path) })) };
}
