import { checksum, IMAGE_CHARS, newBlock, newLaunch } from "@/lib/facts/create";
import { factId, resultId, textId } from "@/lib/facts/ids";
import type { Launch, Outcome } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { askedEffect } from "../edits";
import { asList, asObject, asText, isObject, type JsonObject } from "../json";
import { toolActionOf } from "./actions";
import { textOf } from "./messages";
import { HEADER_CHARS, readOutput } from "./output";
import { takePatches } from "./patches";
import type { CodexState } from "./state";
import type { Line } from "./turn";

const EXIT_CODE = /^(?:Exit code:|Process exited with code) (-?\d+)/m;
const JSON_EXIT_CODE = /"metadata":\{"exit_code":(-?\d+)[^{}]*\}\}$/;
const FAILURE = /^(?:apply_patch verification failed|Script failed|failed to parse function arguments)/;
const REFUSAL = /^[^\n]{0,80}rejected by user/;
const SPAWNED = /^\{\s*"agent_id":\s*"([^"]+)"/;

export function readToolCall(state: CodexState, line: Line): ParsedFact[] {
  const { at, payload } = line;
  const name = toolName(payload);
  const raw = payload.arguments ?? payload.input ?? payload.action;
  const text = typeof raw === "string" ? raw : JSON.stringify(raw ?? {});
  const input = isObject(raw) ? raw : payload.type === "function_call" ? parseArguments(text) : text;
  const id = toolCallIdOf(payload.call_id ?? payload.id ?? `${at}:${text}`);
  const toolAction = toolActionOf(name, input, state.directory);
  const block = newBlock(id, at, "tool_call", input, { name, ...toolAction, chars: text.length, hash: checksum(text) });
  if (name === "apply_patch") block.effect = askedEffect(isObject(input) ? input : { input });
  if (toolAction.action !== "agent" || line.copied) return [block];
  const { agent_type, task_name, message } = asObject(input);
  const brief = asText(message);
  const launch = {
    agentType: asText(agent_type),
    description: asText(task_name),
    briefId: brief ? textId(brief) : undefined,
  };
  return [block, newLaunch(at, id, launch)];
}

export function readToolResult(state: CodexState, line: Line): ParsedFact[] {
  const { call_id, output, tools } = line.payload;
  const text = asText(output) ?? asText(asObject(output).content) ?? (tools ? JSON.stringify(tools) : textOf(output));
  const images = asList(output).filter((part) => asObject(part).type === "input_image").length;
  const toolCall = toolCallIdOf(call_id);
  const { header, isCut, ...measures } = readOutput(text);
  const reported = outcomeOf(header, text, asObject(output).success) ?? state.outcomes[toolCall] ?? "unknown";
  const outcome = isCut && (reported === "ok" || reported === "unknown") ? "oversize" : reported;
  delete state.outcomes[toolCall];
  const chars = text.length + images * IMAGE_CHARS;
  const block = newBlock(resultId(toolCall), line.at, "tool_result", text, { ...measures, outcome, chars });
  // One script can both patch and commit.
  const patched = takePatches(state, call_id);
  if (patched) block.effect = { ...block.effect, ...patched };
  return [block, ...readSpawn(line, call_id, SPAWNED.exec(header)?.[1])];
}

/** Links a sub-agent to the tool call that launched it. */
export function readSpawn(line: Line, callId: unknown, agentId: unknown): Launch[] {
  const agent = asText(agentId);
  return agent && !line.copied ? [newLaunch(line.at, toolCallIdOf(callId), { agent })] : [];
}

export function noteOutcome(state: CodexState, callId: unknown, succeeded: boolean): void {
  state.outcomes[toolCallIdOf(callId)] = succeeded ? "ok" : "error";
}

function outcomeOf(header: string, text: string, success: unknown): Outcome | undefined {
  if (REFUSAL.test(header)) return "denied";
  const exitCode = (EXIT_CODE.exec(header) ?? JSON_EXIT_CODE.exec(text.slice(-HEADER_CHARS)))?.[1];
  if (success === false || FAILURE.test(header) || (exitCode !== undefined && exitCode !== "0")) return "error";
  return success === true || exitCode === "0" ? "ok" : undefined;
}

function toolCallIdOf(callId: unknown): number {
  return factId(`codex:tool:${asText(callId)}`);
}

/** Tools that the API provides have no name but their type, such as `web_search_call`. */
function toolName(item: JsonObject): string {
  const name = asText(item.name) ?? String(item.type).replace(/_call$/, "");
  const namespace = asText(item.namespace);
  return namespace?.startsWith("mcp__") ? `${namespace.replace(/__$/, "")}__${name.replace(/^_+/, "")}` : name;
}

/** A model can write arguments that are not JSON. They still took up the context. */
function parseArguments(text: string): JsonObject | string {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return text;
  }
}
