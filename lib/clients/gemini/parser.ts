import { newEvent, newInfo } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { EventKind } from "@/lib/facts/types";
import type { ParsedFact, Parser, Reading } from "../client";
import { asList, asObject, asText, BadRecord, isObject, type JsonObject, readTime } from "../json";
import { textOf } from "./parts";
import { readResponse } from "./response";
import { type GeminiState, start } from "./state";
import { confirmDoubted, isSnapshot, readDoubted, readSnapshot, readUserMessage } from "./user";

const MESSAGE_TYPES: readonly unknown[] = ["user", "gemini", "info", "error", "warning"];
const RATE_LIMIT = /\b429\b|RESOURCE_EXHAUSTED|exhausted your|quota exceeded|usage limit reached/i;
/** A busy server answers with status 429 too. */
const THROTTLE = /No capacity available|MODEL_CAPACITY_EXHAUSTED/;

export const parser: Parser<GeminiState> = { start, parse };

function parse(state: GeminiState, record: JsonObject): Reading | null {
  let facts: ParsedFact[];
  // A rewind takes messages out of the conversation, but their tokens were spent.
  if ("$rewindTo" in record) return null;
  if ("$patch" in record) {
    // It edits messages that were already counted, and ends any restatement.
    Object.assign(state, { restating: false, doubted: null });
    return null;
  }
  if (typeof record.id === "string") {
    if (!MESSAGE_TYPES.includes(record.type)) return { unknownType: asText(record.type) ?? "untyped" };
    facts = readAppended(state, record);
  } else if (isObject(record.$set)) {
    facts = [...readHistory(state, withoutEchoes(messagesOf(record.$set))), ...readSummary(state, record.$set)];
  } else if (typeof record.sessionId === "string") {
    facts = [...readHeader(state, record), ...readHistory(state, messagesOf(record)), ...readSummary(state, record)];
  } else {
    return { unknownType: "untyped" };
  }
  return facts.length > 0 ? { thread: state.thread, facts } : null;
}

function readHeader(state: GeminiState, header: JsonObject): ParsedFact[] {
  if (state.identified) return [];
  const at = readTime(header.startTime);
  const id = asText(header.sessionId) ?? state.thread.session;
  const parent = state.thread.agent === null ? null : state.thread.session;
  state.thread = { session: parent ?? id, agent: parent !== null || header.kind === "subagent" ? id : null };
  state.identified = true;
  return [newInfo(at, { directory: state.directory, copyRank: at })];
}

/** A sub-agent's summary is its result, and no title. */
function readSummary(state: GeminiState, fields: JsonObject): ParsedFact[] {
  const generatedTitle = asText(fields.summary);
  return generatedTitle && state.thread.agent === null ? [newInfo(0, { generatedTitle })] : [];
}

/** A message on a line of its own. A reply that names neither tokens nor a model was not made just then. */
function readAppended(state: GeminiState, message: JsonObject): ParsedFact[] {
  if (isSnapshot(message)) {
    state.restating = true;
    return readSnapshot(message, readTime(message.timestamp));
  }
  if (message.type === "user" && state.restating) return readDoubted(state, message, readTime(message.timestamp));
  if (message.type !== "gemini") return readMessage(state, message);
  state.restating = !message.tokens && !message.model && !message.toolCalls;
  const answered = state.restating ? [] : confirmDoubted(state);
  state.doubted = null;
  const startsMidway = state.restating && state.model === null && state.thread.agent === null;
  return [...answered, ...(startsMidway ? [newInfo(0, { fork: true })] : []), ...readMessage(state, message)];
}

function readMessage(state: GeminiState, message: JsonObject): ParsedFact[] {
  const at = readTime(message.timestamp);
  if (message.type === "gemini") return readResponse(state, message, at);
  if (message.type === "user") return readUserMessage(state, message, at);
  const error = message.type === "error" ? textOf(message.content) : "";
  const kind = kindOfError(error);
  return kind ? [newEvent(factId(`gemini:${message.id}`), at, kind)] : [];
}

function kindOfError(text: string): EventKind | null {
  if (THROTTLE.test(text)) return "throttle";
  if (RATE_LIMIT.test(text)) return "rate_limit";
  return text.includes("API Error") ? "api_error" : null;
}

/** Many messages in one record. A damaged one must not cost the others. */
function readHistory(state: GeminiState, messages: JsonObject[]): ParsedFact[] {
  return messages.flatMap((message) => {
    try {
      return isSnapshot(message) ? readSnapshot(message, readTime(message.timestamp)) : readMessage(state, message);
    } catch (error) {
      if (error instanceof BadRecord) return [];
      throw error;
    }
  });
}

function messagesOf(record: JsonObject): JsonObject[] {
  return asList(record.messages)
    .map(asObject)
    .filter((message) => typeof message.id === "string");
}

/** What a compaction keeps is restated under new ids and without tokens. Those prompts were typed only once. */
function withoutEchoes(messages: JsonObject[]): JsonObject[] {
  return messages.filter((message, index) => {
    const next = messages[index + 1];
    const isEcho = message.type === "user" && next?.type === "gemini" && !next.tokens;
    return !isEcho || isSnapshot(message);
  });
}
