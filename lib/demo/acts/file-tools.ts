import { getOrCreate } from "@/lib/util/collections";
import { anyText, fillerLines, startOf } from "../filler";
import type { ToolResult, ToolUse } from "../format/respond";
import type { Thread } from "../format/thread";
import { HOME, type ProjectFile } from "../story/projects";
import { afterEdit } from "./hooks";

export function failure(message: string): ToolResult {
  return { content: message, isError: true, details: `Error: ${message}` };
}

/** The same files are read thousands of times. */
const readResults = new Map<string, ToolResult>();

function readResult(file: ProjectFile, offset: number, limit: number): ToolResult {
  const lines = fillerLines(file.texture, startOf(file.path), file.lines).slice(offset - 1, offset - 1 + limit);
  const place = { filePath: file.path, numLines: lines.length, startLine: offset, totalLines: file.lines };
  return {
    content: lines.map((line, index) => `${offset + index}\t${line}`).join("\n"),
    details: { type: "text", file: { ...place, content: lines.join("\n") } },
  };
}

export function read(file: ProjectFile, range?: { offset: number; limit: number }): ToolUse {
  const { offset, limit } = range ?? { offset: 1, limit: file.lines };
  return {
    name: "Read",
    input: { file_path: file.path, ...range },
    run: () => getOrCreate(readResults, `${file.path} ${offset}+${limit}`, () => readResult(file, offset, limit)),
  };
}

export function refusedRead(thread: Thread, file: ProjectFile): ToolUse {
  const reason = `${file.path} has ${file.lines} lines. Read a range, or search it.`;
  const permissionDecision = { decision: "reject", source: "hook", reasonType: "hook", reasonCode: "hook:PreToolUse" };
  return {
    name: "Read",
    input: { file_path: file.path },
    run: () => {
      thread.session.record.hookBlocks++;
      return {
        ...failure(`PreToolUse:Read hook error: [${HOME}/.claude/hooks/guard-reads.sh]: ${reason}`),
        fields: { toolDenialKind: "permission-rule", permissionDecision },
      };
    },
  };
}

export function search({ random, session }: Thread, file: ProjectFile): ToolUse {
  const content = anyText(random, file.texture, random.around(22, 0.5));
  const pattern = `${random.pick(session.plan.project.modules)}.*${random.pick(["error", "total", "TODO", "export"])}`;
  return {
    name: "Grep",
    input: { pattern, path: file.path, output_mode: "content" },
    run: () => ({ content, details: { mode: "content", content } }),
  };
}

export function edit(thread: Thread, file: ProjectFile): ToolUse {
  const { random } = thread;
  const oldString = anyText(random, file.texture, random.around(7));
  const newString = anyText(random, file.texture, random.around(14));
  return {
    name: "Edit",
    input: { file_path: file.path, old_string: oldString, new_string: newString },
    run: (id) =>
      random.chance(0.05)
        ? failure("<tool_use_error>The text to replace is not in the file.</tool_use_error>")
        : {
            content: `Updated ${file.path}.`,
            details: { filePath: file.path, oldString, newString },
            after: () => afterEdit(thread, id),
          },
  };
}

export function write({ random }: Thread, file: ProjectFile): ToolUse {
  const content = anyText(random, file.texture, random.around(90));
  return {
    name: "Write",
    input: { file_path: file.path, content },
    run: () => ({ content: `Wrote ${file.path}.`, details: { type: "create", filePath: file.path, content } }),
  };
}
