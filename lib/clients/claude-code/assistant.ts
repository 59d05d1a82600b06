import { charsOf, newBlock, newEvent, newInfo, newRequest } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { ParsedFact } from "../client";
import { asList, asObject, asText, BadRecord, isObject, type JsonObject } from "../json";
import { readCalls } from "./calls";
import { readContent } from "./content";
import type { Line, State } from "./state";
import { readToolCall } from "./tool-calls";

export function readAssistant(state: State, line: Line): ParsedFact[] {
  const { record, at } = line;
  const { message } = record;
  if (!isObject(message)) throw new BadRecord("bad_shape");
  if (message.model === "<synthetic>") {
    state.command = null;
    return readLocalMessage(line, message);
  }

  const calls = readCalls(line, message);
  const facts: ParsedFact[] = [];
  const [call] = calls;
  if (call) {
    if (state.command) facts.push(newRequest(state.command.id, state.command.at, state.command.origin, ""));
    state.command = null;
    state.lastCall = call.id;
    state.firstPrompt ||= call.context;
  }
  const agentTypeHint = asText(record.attributionAgent);
  if (agentTypeHint && line.inAgent && !state.hasTypeHint) {
    state.hasTypeHint = true;
    facts.push(newInfo(at, { agentTypeHint }));
  }
  facts.push(...calls);

  const content = typeof message.content === "string" ? [{ text: message.content }] : asList(message.content);
  for (const [index, block] of content.entries()) facts.push(...readOutput(state, line, asObject(block), index));
  return facts;
}

function readOutput(state: State, line: Line, block: JsonObject, index: number): ParsedFact[] {
  if (block.type === "tool_use") return readToolCall(state, line, block);
  const { key, at } = line;
  const id = factId(`${key}:${index}`);
  if (block.type === "thinking" || block.type === "redacted_thinking") {
    return [newBlock(id, at, "thinking", asText(block.thinking) ?? "")];
  }
  const text = asText(block.text);
  return [newBlock(id, at, "assistant", text ?? "", { chars: text?.length ?? charsOf(block) })];
}

const LIMIT_MESSAGE = /^(?:Claude AI usage limit reached|You've (?:hit|reached) your|You're out of)/;
const THROTTLE_MESSAGE = /not your usage limit/;

/** The client writes errors and notices as replies. They are no calls. */
function readLocalMessage({ record, key, at, copied }: Line, message: JsonObject): ParsedFact[] {
  const { text } = readContent(message.content);
  const isLimit = record.error === "rate_limit" || LIMIT_MESSAGE.test(text);
  if (!isLimit && record.isApiErrorMessage !== true) return [];
  const kind = THROTTLE_MESSAGE.test(text) ? "throttle" : isLimit ? "rate_limit" : "api_error";
  return [newEvent(factId(`error:${key}`), at, kind, { copied, detail: asText(record.error) ?? null })];
}
