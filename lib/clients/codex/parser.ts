import { newInfo } from "@/lib/facts/create";
import type { ParsedFact, Parser, Reading } from "../client";
import { asAmount, asObject, asText, BadRecord, type JsonObject, readTime } from "../json";
import { readCompaction } from "./compaction";
import { readEvent } from "./events";
import { readMessage, readReasoning } from "./messages";
import { toolOffers } from "./offers";
import { readAgentMessage } from "./prompts";
import { applySettings, readSessionMeta } from "./session";
import { type CodexState, start } from "./state";
import { readToolCall, readToolResult } from "./tools";
import { enterTurn, isImported, isInherited, type Line } from "./turn";
import { readUsageRecord } from "./usage";

type Reader = (state: CodexState, line: Line) => ParsedFact[];

const skip: Reader = () => [];

const RECORD_READERS = new Map<unknown, Reader>([
  ["session_meta", readSessionMeta],
  ["turn_context", readTurnContext],
  ["event_msg", readEvent],
  ["token_usage_record", readUsageRecord],
  ["compacted", readCompaction],
  ["inter_agent_communication_metadata", readDelivery],
  ["inter_agent_communication", skip],
  ["world_state", skip],
  ["retained_context", skip],
  ["security_risk_score", skip],
  ["realtime_item", skip],
]);

const ITEM_READERS = new Map<unknown, Reader>([
  ["message", (_, line) => readMessage(line)],
  ["reasoning", (_, line) => readReasoning(line)],
  ["agent_message", readAgentMessage],
  ["additional_tools", (_, { payload, at }) => toolOffers(payload.tools, at)],
  ["configuration_update", readConfiguration],
  ["function_call", readToolCall],
  ["custom_tool_call", readToolCall],
  ["local_shell_call", readToolCall],
  ["web_search_call", readToolCall],
  ["tool_search_call", readToolCall],
  ["image_generation_call", readToolCall],
  ["function_call_output", readToolResult],
  ["custom_tool_call_output", readToolResult],
  ["tool_search_output", readToolResult],
  ["ghost_snapshot", skip],
  ["compaction", skip],
]);

const TURN_OPENERS: readonly unknown[] = ["task_started", "turn_started"];

export const parser: Parser<CodexState> = { start, parse };

function parse(state: CodexState, record: JsonObject): Reading | null {
  if (state.listsTitles) return readTitle(record);
  const payload = asObject(record.payload);
  const isItem = record.type === "response_item";
  const read = isItem ? ITEM_READERS.get(payload.type) : RECORD_READERS.get(record.type);
  if (!read) return { unknownType: asText(isItem ? payload.type : record.type) ?? "untyped" };

  // A thread keeps its identity and its parent even if its first line has no time.
  const at = record.type === "session_meta" && !record.timestamp ? 0 : readTime(record.timestamp);
  if (record.type === "turn_context" || TURN_OPENERS.includes(payload.type)) enterTurn(state, payload.turn_id);
  const isPastBoundary = state.ownFrom !== null && (asAmount(record.ordinal) ?? -1) >= state.ownFrom;
  const line = { at, payload, copied: !isPastBoundary && isInherited(state) };
  const facts = read(state, line);
  if (isImported(state.turn)) return null;
  if (isPastBoundary) {
    Object.assign(state, { ownFrom: null, forked: false });
    facts.push(newInfo(at, { disownsCopies: true }));
  }
  return facts.length > 0 ? { thread: state.thread, facts } : null;
}

function readTurnContext(state: CodexState, { payload }: Line): ParsedFact[] {
  applySettings(state, payload);
  return [];
}

function readConfiguration(state: CodexState, { payload }: Line): ParsedFact[] {
  state.effort = asText(asObject(payload.reasoning).effort) ?? state.effort;
  return [];
}

function readDelivery(state: CodexState, { payload }: Line): ParsedFact[] {
  state.wakes = payload.trigger_turn === true;
  return [];
}

/** A line of the index of titles, which gains one each time that a thread is named. */
function readTitle({ id, thread_name, updated_at }: JsonObject): Reading {
  const session = asText(id);
  if (!session) throw new BadRecord("bad_shape");
  const at = readTime(updated_at);
  return { thread: { session, agent: null }, facts: [newInfo(at, { title: asText(thread_name) }, at)] };
}
