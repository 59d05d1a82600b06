import { checksum, IMAGE_CHARS, newBlock, newRequest, type ParsedBlock } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { BlockKind, Request } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asList, asObject, asText } from "../json";
import { offersIn } from "./offers";
import type { CodexState } from "./state";
import { idInTurn, type Line } from "./turn";

const OPENING_TAG = /^\s*<([\w-]+)[^>]*>/;
const SKILL_NAME = /^<skill>\s*<\w+>([^<]+)</;
const INJECTED_TAGS = new Set([
  "environment_context",
  "INSTRUCTIONS",
  "turn_aborted",
  "subagent_notification",
  "recommended_plugins",
  "codex_internal_context",
  "user_instructions",
  "user_shell_command",
  "user_action",
  "image",
]);

/** A message as the model saw or wrote it. What the user typed is counted from events, which hold nothing injected. */
export function readMessage(line: Line): ParsedFact[] {
  const { role, content } = line.payload;
  if (role === "assistant") return [textBlock(line, 0, "assistant", textOf(content))];
  return asList(content).flatMap((item, index): ParsedFact[] => {
    const part = asObject(item);
    if (part.type === "input_image") return [{ ...textBlock(line, index, "request", ""), chars: IMAGE_CHARS }];
    const text = asText(part.text) ?? "";
    if (text.startsWith("<skill>")) return [textBlock(line, index, "skill", text, SKILL_NAME.exec(text)?.[1])];
    const tag = text.startsWith("# AGENTS.md instructions") ? "instructions" : OPENING_TAG.exec(text)?.[1];
    const isInjected = role !== "user" || tag === "instructions" || INJECTED_TAGS.has(tag ?? "");
    if (!isInjected) return [textBlock(line, index, "request", text)];
    return [textBlock(line, index, "injected", text, tag ?? "developer"), ...offersIn(text, line.at)];
  });
}

export function readReasoning(line: Line): ParsedFact[] {
  return [textBlock(line, 0, "thinking", textOf(line.payload.content) || textOf(line.payload.summary))];
}

/** A message from another agent, which may be this one's brief. */
export function readAgentMessage(state: CodexState, line: Line): ParsedFact[] {
  const text = textOf(line.payload.content);
  const startsTurn = state.wakes || (state.thread.agent !== null && !state.briefed);
  state.wakes = false;
  if (!startsTurn) return [textBlock(line, 0, "injected", text, "agent_message")];
  const request = readPrompt(state, line, "agent", text);
  if (state.thread.agent === null) request.origin = "wake";
  return [request, textBlock(line, 0, "request", text)];
}

export function readPrompt(state: CodexState, line: Line, form: string, text: string): Request {
  const { at, copied } = line;
  const typed = state.scripted ? "scripted" : "human";
  // A review shows its agent's brief, twice, in the thread that asked for it.
  if (state.reviewing && state.thread.agent === null) {
    return newRequest(idInTurn(state, form, "review", 0), at, typed, "/review", { copied, command: "review" });
  }
  const id = idInTurn(state, form, `prompt:${text}`, at);
  if (state.thread.agent === null) return newRequest(id, at, typed, text, { copied });
  const origin = state.briefed ? "resume" : "brief";
  state.briefed ||= !copied;
  return newRequest(id, at, origin, text, { copied });
}

export function textOf(parts: unknown): string {
  return asList(parts)
    .flatMap((part) => asText(asObject(part).text) ?? [])
    .join("\n");
}

export function textBlock(line: Line, index: number, kind: BlockKind, text: string, name?: string): ParsedBlock {
  const key = asText(line.payload.id) ?? `${line.at}:${checksum(text)}`;
  return newBlock(factId(`codex:${kind}:${key}:${index}`), line.at, kind, text, { name });
}
