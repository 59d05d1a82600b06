import { checksum, newBlock, type ParsedBlock } from "@/lib/facts/create";
import { resolvePath } from "@/lib/facts/shell/paths";
import { skillAt, summarize, withSkills } from "@/lib/facts/shell/summary";
import type { Action } from "@/lib/facts/types";
import { askedEffect } from "./edits";
import { asAmount, asText, type JsonObject } from "./json";

/** Each built-in tool's action, and the argument that is its target. */
export type Tools = ReadonlyMap<string, [action: Action, target?: string]>;

interface ToolCall {
  id: number;
  at: number;
  name: string;
  args: JsonObject;
  directory: string | null;
}

/** A call of a tool whose arguments say all there is to know. `powershell` is the one shell that is not Bash. */
export function toolCallBlock(tools: Tools, { id, at, name, args, directory }: ToolCall): ParsedBlock {
  const [action, targetKey] = tools.get(name) ?? [name.startsWith("mcp__") ? "mcp" : "other"];
  const target = targetKey && asText(args[targetKey] ?? args.path);
  const details = { name, action, target, hash: checksum(JSON.stringify(args)) };
  const block = newBlock(id, at, "tool_call", args, details);
  if (action === "write") block.effect = askedEffect(args);
  if (!target) return block;

  const readsSkills = !tools.has("skill");
  if (action === "shell") {
    const subfolder = asText(args.workdir);
    const folder = subfolder ? resolvePath(directory, subfolder) : directory;
    const command = summarize([{ line: target, shell: name === "powershell" ? "windows" : "posix", folder }]);
    block.command = readsSkills ? withSkills(command) : command;
  } else if (action === "read" || action === "write") {
    const skill = readsSkills && action === "read" && skillAt(target);
    if (skill) return { ...block, action: "skill", target: skill };
    block.target = resolvePath(directory, target);
    if (action === "read") block.range = rangeOf(args);
  }
  return block;
}

/** Either `offset` and `limit`, or the first and last line in `view_range`, where -1 is the file's end. */
function rangeOf({ offset, limit, view_range: lines }: JsonObject): string | null {
  const [first, last] = (Array.isArray(lines) ? lines : [offset]).map(asAmount);
  const from = first || 1;
  const count = last ? last - from + 1 : asAmount(limit);
  return from === 1 && !count ? null : `${from}+${count || ""}`;
}
