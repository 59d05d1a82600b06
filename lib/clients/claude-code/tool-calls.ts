import { charsOf, checksum, newBlock } from "@/lib/facts/create";
import { factId, textId } from "@/lib/facts/ids";
import { summarize } from "@/lib/facts/shell/summary";
import type { Action, Launch } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asObject, asText, type JsonObject } from "../json";
import { rangeOf } from "./read-range";
import type { Line, State } from "./state";
import { effectOfWrite } from "./work";

/** What each tool does, and which of its arguments says to what. */
const TOOLS = new Map<string, [action: Action, target?: string]>([
  ["Read", ["read", "file_path"]],
  ["NotebookRead", ["read", "notebook_path"]],
  ["Write", ["write", "file_path"]],
  ["Edit", ["write", "file_path"]],
  ["MultiEdit", ["write", "file_path"]],
  ["NotebookEdit", ["write", "notebook_path"]],
  ["Grep", ["search", "pattern"]],
  ["Glob", ["search", "pattern"]],
  ["LS", ["search", "path"]],
  ["Bash", ["shell", "command"]],
  ["PowerShell", ["shell", "command"]],
  ["WebFetch", ["web", "url"]],
  ["WebSearch", ["web", "query"]],
  ["Agent", ["agent", "subagent_type"]],
  ["Task", ["agent", "subagent_type"]],
  ["SubagentHandback", ["report"]],
  ["StructuredOutput", ["report"]],
  ["Skill", ["skill", "skill"]],
  ["ListMcpResourcesTool", ["mcp", "server"]],
  ["ReadMcpResourceTool", ["mcp", "server"]],
  ["ReadMcpResourceDirTool", ["mcp", "server"]],
]);

const MIN_UNIQUE_ID = 16;
const MAX_PENDING_SKILLS = 8;

/** Relays number each response's tool calls from zero, so a short id is unique only within its call. */
export function toolCallIdOf(state: State, toolUseId: unknown): number {
  const id = asText(toolUseId) ?? "";
  return factId(id.length >= MIN_UNIQUE_ID ? id : `${state.lastCall}:${id}`);
}

export function readToolCall(state: State, { record, at }: Line, block: JsonObject): ParsedFact[] {
  const id = toolCallIdOf(state, block.id);
  const name = asText(block.name) ?? "unknown";
  const input = asObject(block.input);
  const [action, targetKey] = TOOLS.get(name) ?? [name.startsWith("mcp__") ? "mcp" : "other"];
  const argument = targetKey === undefined ? undefined : asText(input[targetKey]);
  const target = action === "skill" ? argument?.replace(/^\//, "") : argument;
  const content = action === "report" ? Object.values(input).map(asReportText).join("\n") : input;
  const shell = name === "PowerShell" ? "windows" : "posix";
  const call = newBlock(id, at, "tool_call", content, {
    chars: name.length + charsOf(input),
    name,
    action,
    target,
    range: action === "read" ? rangeOf(input) : null,
    command:
      action === "shell" && target ? summarize([{ line: target, shell, folder: asText(record.cwd) ?? null }]) : null,
    hash: argumentsHash(action, input),
    effect: action === "write" ? effectOfWrite(input) : null,
  });
  if (action === "skill" && target) {
    state.skillCalls = [...state.skillCalls.slice(-MAX_PENDING_SKILLS), [asText(block.id) ?? "", target]];
  }
  return action === "agent" ? [call, readLaunch(id, at, input)] : [call];
}

function asReportText(value: unknown): string {
  return asText(value) ?? JSON.stringify(value);
}

/** Only for the tools whose repeated use can be waste. A command has a checksum of its own. */
function argumentsHash(action: Action, input: JsonObject): number {
  return action === "mcp" || action === "web" || action === "search" ? checksum(JSON.stringify(input)) : 0;
}

function readLaunch(toolCall: number, at: number, input: JsonObject): Launch {
  return {
    type: "launch",
    id: factId(`launch:${toolCall}`),
    at,
    toolCall,
    agentType: asText(input.subagent_type) ?? "general-purpose",
    group: asText(input.name),
    description: asText(input.description),
    briefId: textId(asText(input.prompt) ?? ""),
  };
}
