import { checksum, IMAGE_CHARS, newBlock, type ParsedBlock } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { BlockKind } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asList, asObject, asText } from "../json";
import { offersIn, systemOffers } from "./offers";
import type { Line } from "./turn";

const OPENING_TAG = /^\s*<([\w-]+)[^>]*>/;
const SKILL_NAME = /^<skill>\s*<\w+>([^<]+)</;
const INJECTED_TAGS = new Set([
  "environment_context",
  "instructions",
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
  const kinds = asList(asObject(line.payload.internal_chat_message_metadata_passthrough).content_item_kinds);
  return asList(content).flatMap((item, index): ParsedFact[] => {
    const part = asObject(item);
    if (part.type === "input_image") return [{ ...textBlock(line, index, "request", ""), chars: IMAGE_CHARS }];
    const text = asText(part.text) ?? "";
    const kind = asText(kinds[index]);
    // The system prompt, which `session_meta` holds too, is sent once.
    if (kind === "model.base_instructions") return systemOffers(text, line.at);
    if (text.startsWith("<skill>")) return [textBlock(line, index, "skill", text, SKILL_NAME.exec(text)?.[1])];
    const tag = text.startsWith("# AGENTS.md instructions") ? "instructions" : OPENING_TAG.exec(text)?.[1];
    const isInjected = role !== "user" || INJECTED_TAGS.has(tag ?? "") || kind?.startsWith("user.") === false;
    if (!isInjected) return [textBlock(line, index, "request", text)];
    return [textBlock(line, index, "injected", text, tag ?? "developer"), ...offersIn(text, line.at)];
  });
}

export function readReasoning(line: Line): ParsedFact[] {
  return [textBlock(line, 0, "thinking", textOf(line.payload.content) || textOf(line.payload.summary))];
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
