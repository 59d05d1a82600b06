import { newBlock, newInfo } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { ParsedFact, Parser, Reading } from "../client";
import { asAmount, asObject, asText, type JsonObject, readTime } from "../json";
import { readToolWork } from "./agents";
import { follow } from "./branches";
import { injected, readCustom, readMessage } from "./messages";
import { type PiState, start } from "./state";
import { callIn, type Place } from "./usage";

export const parser: Parser<PiState> = { start, parse };

/** Every entry counts, on whichever branch: an abandoned one was paid for. */
function parse(state: PiState, entry: JsonObject): Reading | Reading[] {
  const type = asText(entry.type);
  if (!type) return { unknownType: "untyped" };
  const at = readTime(entry.timestamp);
  if (type === "session") return readHeader(state, entry, at);

  const message = asObject(entry.message);
  const model = follow(state.branches, entry, asText(message.role === "assistant" ? message.model : entry.modelId));
  const { session, startedAt, effort, directory } = state;
  const place: Place = { at, copied: at < startedAt, model, effort, directory };
  const facts = type === "message" ? readMessage(message, place, "human") : readEntry(state, entry, place);
  if (!facts) return { unknownType: type === "message" ? `message/${asText(message.role)}` : type };
  const reading = { thread: { session, agent: null }, facts };
  return message.role === "toolResult" ? [...readToolWork(session, startedAt, message, place), reading] : reading;
}

function readHeader(state: PiState, header: JsonObject, at: number): Reading {
  state.session = asText(header.id) ?? state.session;
  state.startedAt = at;
  state.directory = asText(header.cwd) ?? null;
  const info = newInfo(at, { directory: asText(header.cwd), copyRank: at });
  return { thread: { session: state.session, agent: null }, facts: [info] };
}

function readEntry(state: PiState, entry: JsonObject, place: Place): ParsedFact[] | null {
  const { at, copied } = place;
  const summary = asText(entry.summary) ?? "";
  switch (entry.type) {
    case "compaction": {
      const id = factId(`pi:compaction:${at}:${summary}`);
      return [
        ...callIn(entry, place, { side: "compaction" }),
        { type: "compaction", id, at, copied, trigger: null, tokensBefore: asAmount(entry.tokensBefore) ?? null },
        newBlock(factId(`${id}:summary`), at, "summary", summary),
      ];
    }
    case "branch_summary":
      return [...callIn(entry, place, { side: "other" }), ...injected("branch_summary", summary, place)];
    case "usage":
      return callIn(entry, place, { side: "other" });
    case "custom_message":
      return readCustom(entry, place);
    case "session_info":
      return [newInfo(at, { title: asText(entry.name) }, at)];
    case "thinking_level_change":
      state.effort = asText(entry.thinkingLevel) ?? null;
      return [];
    case "model_change":
    case "context_edit":
    case "label":
    case "custom":
      return [];
    default:
      return null;
  }
}
