import { charsOf, IMAGE_CHARS, newBlock, newEvent, newOffer, newRequest } from "@/lib/facts/create";
import { factId, resultId } from "@/lib/facts/ids";
import type { RequestOrigin } from "@/lib/facts/types";
import { kindOfApiError } from "../api-errors";
import type { ParsedFact } from "../client";
import { linesInDiff } from "../edits";
import { asList, asObject, asText, asTexts, type JsonObject } from "../json";
import { offersInPrompt } from "../system-prompt";
import { type Tools, toolCallBlock } from "../tool-call";
import { callIn, type Place } from "./usage";

const TOOLS: Tools = new Map([
  ["read", ["read", "path"]],
  ["edit", ["write", "path"]],
  ["write", ["write", "path"]],
  ["bash", ["shell", "command"]],
  ["powershell", ["shell", "command"]],
  ["grep", ["search", "pattern"]],
  ["find", ["search", "pattern"]],
  ["ls", ["search", "path"]],
  ["subagent", ["agent"]],
]);
/** What `/skill:name` is replaced with. */
const TYPED_SKILL = /^<skill name="([^"]+)"[\s\S]*\n<\/skill>/;
const INSTRUCTION_FILE = /<project_instructions path="([^"]+)">[\s\S]*?<\/project_instructions>/g;

export const toolCallIdOf = (id: unknown): number => factId(`pi:tool:${asText(id)}`);

/** Null for a role that is not known. */
export function readMessage(message: JsonObject, place: Place, origin: RequestOrigin): ParsedFact[] | null {
  switch (message.role) {
    case "user":
      return readPrompt(message, place, origin);
    case "assistant":
      return readReply(message, place);
    case "toolResult":
      return [resultBlock(message, place)];
    case "system":
      return readSystem(message, place);
    case "bashExecution":
      return message.excludeFromContext ? [] : injected("shell", `${message.command}\n${message.output}`, place);
    case "custom":
    case "hookMessage":
      return readCustom(message, place);
    default:
      return null;
  }
}

/** What an extension adds to the context. */
export function readCustom({ customType, content }: JsonObject, place: Place): ParsedFact[] {
  return injected(asText(customType) ?? "extension", measure(content).text, place);
}

export function injected(name: string, text: string, { at }: Place): ParsedFact[] {
  return [newBlock(factId(`pi:${at}:${name}:${text.length}`), at, "injected", text, { name })];
}

function measure(content: unknown): { text: string; chars: number } {
  const parts = typeof content === "string" ? [{ text: content }] : asList(content).map(asObject);
  const text = parts.flatMap((part) => asText(part.text) ?? []).join("\n");
  return { text, chars: text.length + parts.filter((part) => "mimeType" in part).length * IMAGE_CHARS };
}

function readPrompt(message: JsonObject, { at, copied }: Place, origin: RequestOrigin): ParsedFact[] {
  const { text, chars } = measure(message.content);
  const id = factId(`pi:${at}:${message.timestamp}:${text}`);
  const [body = "", command = null] = TYPED_SKILL.exec(text) ?? [];
  const typed = command ? `/skill:${command} ${text.slice(body.length).trim()}`.trim() : text;
  return [
    newRequest(id, at, origin, typed, { copied, command }),
    newBlock(factId(`${id}:text`), at, "request", typed, { chars: chars - body.length }),
    ...(command ? [newBlock(factId(`${id}:skill`), at, "skill", body, { name: command })] : []),
  ];
}

function readReply(message: JsonObject, place: Place): ParsedFact[] {
  const { at, copied, directory } = place;
  const { stopReason } = message;
  const key = `pi:${at}:${message.timestamp}:${message.responseId}`;
  const isCut = stopReason === "aborted" || stopReason === "error";
  const facts: ParsedFact[] = callIn(message, place, { proven: !isCut });
  // What a failed attempt wrote is not sent again.
  const parts = isCut && facts.length === 0 ? [] : asList(message.content).map(asObject);
  for (const [index, part] of parts.entries()) {
    const id = factId(`${key}:${index}`);
    if (part.type === "text") facts.push(newBlock(id, at, "assistant", asText(part.text) ?? ""));
    else if (part.type === "thinking") facts.push(newBlock(id, at, "thinking", asText(part.thinking) ?? ""));
    else if (part.type === "toolCall") {
      const [name, args] = [asText(part.name) ?? "unknown", asObject(part.arguments)];
      facts.push(toolCallBlock(TOOLS, { id: toolCallIdOf(part.id), at, name, args, directory }));
    }
  }
  if (!isCut) return facts;
  const kind = stopReason === "aborted" ? "interrupt" : kindOfApiError(asText(message.errorMessage) ?? "");
  return [...facts, newEvent(factId(`${key}:event`), at, kind, { copied })];
}

function resultBlock(message: JsonObject, { at }: Place): ParsedFact {
  const { text, chars } = measure(message.content);
  const isCut = asObject(asObject(message.details).truncation).truncated === true;
  const outcome = message.isError ? "error" : isCut ? "oversize" : "ok";
  const diff = asText(asObject(message.details).diff);
  const effect = diff ? { lines: linesInDiff(diff) } : null;
  return newBlock(resultId(toolCallIdOf(message.toolCallId)), at, "tool_result", text, { chars, outcome, effect });
}

/** Only the first has the whole prompt. Later ones hold the sections that changed. */
function readSystem(message: JsonObject, { at }: Place): ParsedFact[] {
  const sections = asObject(message.sections);
  const prompt = asTexts([message.content, ...Object.values(sections)]).join("\n");
  const offers = offersInPrompt(prompt, at, INSTRUCTION_FILE);
  const tools = asList(message.toolsAdded);
  if (tools.length > 0) offers.push(newOffer(at, "tools", [{ name: "tools", chars: charsOf(tools) }]));
  const isWhole = "preamble" in sections || tools.length > 0;
  return isWhole ? offers : offers.filter(({ kind }) => kind !== "system");
}
