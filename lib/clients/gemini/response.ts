import { newBlock, newCall } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { Counters } from "@/lib/facts/usage";
import type { ParsedFact } from "../client";
import { asList, asObject, asText, isObject, type JsonObject, readCounter } from "../json";
import { textOf } from "./parts";
import type { GeminiState } from "./state";
import { readToolCall } from "./tools";

/** A `gemini` message. It is written again, whole, each time that its tokens or tool calls change. */
export function readResponse(state: GeminiState, message: JsonObject, at: number): ParsedFact[] {
  const toolCalls = asList(message.toolCalls).flatMap((call) => readToolCall(state, asObject(call), at));
  // Without tokens, the text is either canned or about to be repeated with them.
  if (!isObject(message.tokens)) return toolCalls;
  const key = `gemini:${message.id}`;
  const counters = countersOf(message.tokens);
  state.model = asText(message.model) ?? state.model;
  const facts: ParsedFact[] = [newCall(factId(key), at, state.model ?? "unknown", counters)];
  const thoughts = asList(message.thoughts).flatMap((thought) => asText(asObject(thought).description) ?? []);
  if (thoughts.length > 0) facts.push(newBlock(factId(`${key}:thinking`), at, "thinking", thoughts.join("\n")));
  const text = textOf(message.content);
  if (text) facts.push(newBlock(factId(`${key}:text`), at, "assistant", text));
  return [...facts, ...toolCalls];
}

/** Cached tokens are inside `input`, unless the stated total shows otherwise. Thoughts are outside `output`. */
function countersOf(tokens: JsonObject): Counters {
  const prompt = readCounter(tokens.input);
  const cacheRead = readCounter(tokens.cached);
  const tool = readCounter(tokens.tool);
  const output = readCounter(tokens.output) + readCounter(tokens.thoughts);
  const isCacheApart = tokens.total === prompt + cacheRead + tool + output;
  const input = (isCacheApart ? prompt : Math.max(0, prompt - cacheRead)) + tool;
  return { input, cacheWrite: 0, cacheWrite1h: 0, cacheRead, output };
}
