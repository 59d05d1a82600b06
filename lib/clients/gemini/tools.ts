import { checksum, IMAGE_CHARS, newBlock, newLaunch, type ParsedBlock } from "@/lib/facts/create";
import { factId, resultId, textId } from "@/lib/facts/ids";
import { resolvePath } from "@/lib/facts/shell/paths";
import { summarize } from "@/lib/facts/shell/summary";
import { shellIn } from "@/lib/facts/shell/windows";
import type { Action, Effect, Outcome } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { askedEffect, statedEffect } from "../edits";
import { asAmount, asObject, asText, type JsonObject } from "../json";
import { readOutput } from "./output";
import { mediaIn, partsOf, textOf } from "./parts";
import type { GeminiState } from "./state";

/** Each built-in tool's action, and the argument that is its target. */
const TOOLS = new Map<string, [Action, string?]>([
  ["read_file", ["read", "file_path"]],
  ["read_many_files", ["read"]],
  ["write_file", ["write", "file_path"]],
  ["replace", ["write", "file_path"]],
  ["glob", ["search", "pattern"]],
  ["grep_search", ["search", "pattern"]],
  ["search_file_content", ["search", "pattern"]],
  ["list_directory", ["search", "dir_path"]],
  ["run_shell_command", ["shell", "command"]],
  ["web_fetch", ["web", "url"]],
  ["google_web_search", ["web", "query"]],
  ["activate_skill", ["skill", "name"]],
  ["invoke_agent", ["agent"]],
  ["delegate_to_agent", ["agent"]],
  ["complete_task", ["report"]],
]);
const OUTCOMES = new Map<unknown, Outcome>([
  ["success", "ok"],
  ["error", "error"],
  ["cancelled", "denied"],
]);
const MCP_TOOL = /^mcp_([^_]+)_(.+)$/;

export function readToolCall(state: GeminiState, call: JsonObject, at: number): ParsedFact[] {
  const id = toolCallIdOf(call.id);
  const tool = asText(call.name) ?? "unknown";
  const args = asObject(call.args);
  const name = tool.replace(MCP_TOOL, "mcp__$1__$2");
  const agent = asText(call.agentId);
  const [action, targetKey] = TOOLS.get(tool) ?? [agent ? "agent" : name === tool ? "other" : "mcp"];
  const target = targetKey && asText(args[targetKey] ?? args.absolute_path ?? args.path);
  const range = action === "read" ? rangeOf(args) : undefined;
  const directory = state.directory ?? null;
  const subfolder = asText(args.dir_path ?? args.directory);
  const folder = subfolder ? resolvePath(directory, subfolder) : directory;
  const command =
    action === "shell" && target ? summarize([{ line: target, shell: shellIn(directory), folder }]) : null;
  const effect = action === "write" ? askedEffect(args) : null;
  const details = { name, action, target, range, command, effect, hash: checksum(JSON.stringify(args)) };
  const facts: ParsedFact[] = [newBlock(id, at, "tool_call", args, details)];
  if (action === "agent") {
    const brief = asText(args.prompt);
    const agentType = asText(args.agent_name) ?? (TOOLS.has(tool) ? undefined : tool);
    facts.push(newLaunch(at, id, { agent, agentType, briefId: brief ? textId(brief) : undefined }));
  }
  const diff = asObject(asObject(call.resultDisplay).diffStat);
  const stated = statedEffect(diff.model_added_lines, diff.model_removed_lines);
  if (call.result) facts.push(resultBlock(call.id, at, call.result, OUTCOMES.get(call.status), stated));
  return facts;
}

/** A result is written in its call's message and again in the next. Both get one id, and the first size holds. */
export function resultBlock(
  callId: unknown,
  at: number,
  content: unknown,
  outcome?: Outcome,
  effect?: Effect,
): ParsedBlock {
  const responses = partsOf(content).flatMap((part) =>
    part.functionResponse ? [asObject(asObject(part.functionResponse).response)] : [],
  );
  const texts = responses.map((response) => asText(response.output ?? response.error) ?? JSON.stringify(response));
  const text = texts.join("\n") + textOf(content);
  const output = readOutput(text);
  return newBlock(resultId(toolCallIdOf(callId)), at, "tool_result", text, {
    ...output,
    effect,
    chars: text.length + mediaIn(content) * IMAGE_CHARS,
    outcome: output.outcome ?? outcome ?? (responses.some((response) => response.error) ? "error" : "unknown"),
  });
}

function toolCallIdOf(callId: unknown): number {
  return factId(`gemini:tool:${asText(callId)}`);
}

function rangeOf(args: JsonObject): string | undefined {
  const first = asAmount(args.start_line ?? args.offset);
  const last = asAmount(args.end_line);
  const count = last === undefined ? asAmount(args.limit) : last - (first ?? 1) + 1;
  return first === undefined && count === undefined ? undefined : `${first ?? 1}+${count ?? ""}`;
}
