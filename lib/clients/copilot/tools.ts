import { checksum, countLines, newBlock, newInfo, newLaunch } from "@/lib/facts/create";
import { factId, resultId } from "@/lib/facts/ids";
import { serverId } from "@/lib/facts/mcp";
import type { Outcome } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { statedEffect } from "../edits";
import { asObject, asText, isObject, type JsonObject } from "../json";
import { type Tools, toolCallBlock } from "../tool-call";
import type { CopilotState, Entry } from "./state";

const TOOLS: Tools = new Map([
  ["view", ["read", "path"]],
  ["edit", ["write", "path"]],
  ["create", ["write", "path"]],
  ["apply_patch", ["write"]],
  ["bash", ["shell", "command"]],
  ["powershell", ["shell", "command"]],
  ["grep", ["search", "pattern"]],
  ["rg", ["search", "pattern"]],
  ["glob", ["search", "pattern"]],
  ["web_fetch", ["web", "url"]],
  ["web_search", ["web", "query"]],
  ["skill", ["skill", "skill"]],
  ["task", ["agent"]],
]);
/** Its number would make every repeat of a command look new. */
const SHELL_TRAILER = /\n?<(?:shellId: \S+ completed|exited) with exit code -?\d+>$/;

export const toolCallIdOf = (id: unknown): number => factId(`copilot:tool:${asText(id)}`);

export function readToolStart({ directory }: CopilotState, { at, data }: Entry): ParsedFact[] {
  const tool = asText(data.toolName) ?? "unknown";
  const server = asText(data.mcpServerName);
  const name = server ? `mcp__${serverId(server)}__${asText(data.mcpToolName) ?? tool}` : tool;
  // A patch comes as bare text.
  const args = isObject(data.arguments) ? data.arguments : { input: data.arguments };
  return [toolCallBlock(TOOLS, { id: toolCallIdOf(data.toolCallId), at, name, args, directory })];
}

export function readToolEnd(_: CopilotState, { at, data }: Entry): ParsedFact[] {
  const text = asText(asObject(data.result).content) ?? asText(asObject(data.error).message) ?? "";
  const body = text.replace(SHELL_TRAILER, "");
  const { linesAdded, linesRemoved } = asObject(asObject(data.toolTelemetry).metrics);
  const effect = statedEffect(linesAdded, linesRemoved);
  const details = { hash: checksum(body), lines: countLines(body), outcome: outcomeOf(data), effect };
  return [newBlock(resultId(toolCallIdOf(data.toolCallId)), at, "tool_result", text, details)];
}

function outcomeOf({ success, error, shellExecution }: JsonObject): Outcome {
  const { code } = asObject(error);
  if (code === "denied" || code === "rejected") return "denied";
  return success === false || asObject(shellExecution).exitCode ? "error" : "ok";
}

export function readAgentStart(_: CopilotState, { at, agent, data }: Entry): ParsedFact[] {
  const toolCall = toolCallIdOf(data.toolCallId);
  const details = { agentType: asText(data.agentType ?? data.agentName), description: asText(data.agentDescription) };
  return [agent ? newInfo(at, { ...details, toolCall }) : newLaunch(at, toolCall, details)];
}
