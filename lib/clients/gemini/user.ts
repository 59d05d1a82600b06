import { countLines, IMAGE_CHARS, newBlock, newOffer, newRequest } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { RequestOrigin } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asObject, type JsonObject } from "../json";
import { mediaIn, partsOf, textOf } from "./parts";
import type { GeminiState } from "./state";
import { resultBlock } from "./tools";

const INJECTED = /^\s*<(session_context|hook_context)>/;
const EDITOR_CONTEXT = /^Here is (?:the user's editor context|a summary of changes in the user's editor context)/;
/** What the client sends when a reply stops short. */
const NUDGE = /^System: Please continue\.$/;
/** A prompt can start with a path. */
const COMMAND = /^\s*(?:\?|\/[\w:-]*(?:\s|$))/;
const SNAPSHOT = /(?:^|>)<state_snapshot>/m;
const CONTEXT_FILE = /^--- Context from: (.+) ---$[\s\S]*?^--- End of Context from: \1 ---$/gm;

/** A `user` message: a prompt, tool results, injected context or a compaction's summary. */
export function readUserMessage(state: GeminiState, message: JsonObject, at: number): ParsedFact[] {
  const results = partsOf(message.content).filter((part) => part.functionResponse);
  if (results.length > 0) return results.map((part) => resultBlock(asObject(part.functionResponse).id, at, part));

  const key = `gemini:${message.id}`;
  const text = textOf(message.content);
  const tag = injectedAs(text);
  if (tag) return [newBlock(factId(`${key}:text`), at, "injected", text, { name: tag }), ...instructionsIn(text, at)];
  if (text === "" || COMMAND.test(text)) return [];
  const chars = text.length + mediaIn(message.content) * IMAGE_CHARS;
  return [
    newRequest(factId(key), at, originOf(state, key), textOf(message.displayContent) || text),
    newBlock(factId(`${key}:text`), at, "request", text, { chars }),
  ];
}

function injectedAs(text: string): string | undefined {
  if (EDITOR_CONTEXT.test(text)) return "editor_context";
  return NUDGE.test(text) ? "notice" : INJECTED.exec(text)?.[1];
}

/** A message in a restated history. At most, it is a prompt that does not count yet. */
export function readDoubted(state: GeminiState, message: JsonObject, at: number): ParsedFact[] {
  const request = readUserMessage(state, message, at).find((fact) => fact.type === "request");
  if (!request) return [];
  state.doubted = { key: `gemini:${message.id}`, at };
  return [{ ...request, origin: "local" }];
}

export function confirmDoubted(state: GeminiState): ParsedFact[] {
  const { doubted } = state;
  return doubted ? [newRequest(factId(doubted.key), doubted.at, originOf(state, doubted.key), "")] : [];
}

/** No record marks a compaction: the history is restated, and starts with a snapshot. */
export function isSnapshot(message: JsonObject): boolean {
  const text = message.type === "user" ? textOf(message.content) : "";
  return SNAPSHOT.test(text) && !INJECTED.test(text);
}

export function readSnapshot(message: JsonObject, at: number): ParsedFact[] {
  const text = textOf(message.content);
  // By its text, because a restated message may get a new id.
  const id = factId(`gemini:compaction:${text}`);
  return [
    { type: "compaction", id, at, copied: false, trigger: null, tokensBefore: null },
    newBlock(factId(`gemini:summary:${id}`), at, "summary", text),
  ];
}

function originOf(state: GeminiState, key: string): RequestOrigin {
  if (state.thread.agent === null) return "human";
  state.brief ??= key;
  return state.brief === key ? "brief" : "resume";
}

function instructionsIn(text: string, at: number): ParsedFact[] {
  const files = [...text.matchAll(CONTEXT_FILE)].map(([body, name = ""]) => ({
    name,
    chars: body.length,
    lines: countLines(body),
  }));
  return files.length > 0 ? [newOffer(at, "instructions", files)] : [];
}
