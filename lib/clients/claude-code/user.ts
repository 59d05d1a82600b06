import { newBlock, newEvent, newInfo, newRequest } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { BlockKind } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asAmount, asList, asObject, asText, BadRecord, isObject, type JsonObject } from "../json";
import { type Content, readContent, tagged } from "./content";
import { briefText, isScheduled, originOf, slashCommand, statedOrigin, typedText } from "./prompts";
import type { Line, State } from "./state";
import { toolCallIdOf } from "./tool-calls";
import { readToolResult } from "./tool-results";

const SKILL_BODY = /^Base directory for this skill: (.*)/;

export function readUser(state: State, line: Line): ParsedFact[] {
  const { record } = line;
  if (!isObject(record.message)) throw new BadRecord("bad_shape");
  if (record.isMeta !== true) state.command = null;

  const facts: ParsedFact[] = [];
  for (const block of asList(record.message.content).map(asObject)) {
    if (block.type === "tool_result") facts.push(...readToolResult(state, line, block));
  }
  const content = readContent(record.message.content);
  if (content.chars === 0) return facts;
  // A fork's brief shares its line with a tool result. Any other such text is the client's.
  const isBesideResult = facts.length > 0 && !(line.inAgent && content.text.startsWith("<fork-boilerplate>"));
  if (isBesideResult) return [...facts, textBlock(line, content, "injected", "notice")];
  if (record.isCompactSummary === true) return [textBlock(line, content, "summary")];
  if (record.isMeta === true || record.isVisibleInTranscriptOnly === true) return readInjected(state, line, content);
  return [...facts, ...(line.inAgent ? readBrief(state, line, content) : readPrompt(state, line, content, record))];
}

function textBlock(
  { key, at }: Line,
  { text, chars }: Content,
  kind: BlockKind,
  name?: string,
  target?: string,
): ParsedFact {
  return newBlock(factId(key), at, kind, text, { chars, name, target });
}

function requestId(line: Line): number {
  return factId(`request:${line.key}`);
}

function readInjected(state: State, line: Line, content: Content): ParsedFact[] {
  const { record, at, copied } = line;
  const folder = SKILL_BODY.exec(content.text)?.[1];
  const skill =
    state.skillCalls.find(([toolUseId]) => toolUseId === record.sourceToolUseID)?.[1] ??
    state.command?.name ??
    folder?.split(/[\\/]/).at(-1);
  if (skill && !content.text.startsWith("<")) return [textBlock(line, content, "skill", skill, folder)];

  const name = content.text.startsWith("Stop hook feedback:") ? "hook:Stop" : "notice";
  const block = textBlock(line, content, "injected", name);
  if (statedOrigin(record) !== "wake") return [block];
  return [
    line.inAgent ? newRequest(requestId(line), at, "resume", "", { copied }) : wakeUp(line, content.text, null),
    block,
  ];
}

/** Its text is kept only if a person wrote it, for a schedule to send. */
function wakeUp(line: Line, text: string, toolCall: number | null): ParsedFact {
  const unattended = isScheduled(line.record) || undefined;
  return newRequest(requestId(line), line.at, "wake", unattended ? text : "", {
    copied: line.copied,
    toolCall,
    unattended,
  });
}

function readBrief(state: State, line: Line, content: Content): ParsedFact[] {
  const brief = briefText(typedText(content.text));
  if (brief === null) return readNotice(state, line, content);
  const request = newRequest(requestId(line), line.at, "brief", brief, { copied: line.copied });
  const facts = [request, textBlock(line, content, "request")];
  return brief === "Warmup" ? [newInfo(line.at, { housekeeping: true }), ...facts] : facts;
}

/** A line of the main conversation, or a command queued in the middle of a turn. */
export function readPrompt(state: State, line: Line, content: Content, provenance: JsonObject): ParsedFact[] {
  const { record, at, copied } = line;
  const text = typedText(content.text);
  const origin = line.inAgent ? null : originOf(text, content.hasMedia, provenance, record.entrypoint);
  const id = requestId(line);
  if (origin === null || origin === "wake") {
    // A notice that is absorbed mid-turn starts no turn.
    const startsTurn = origin === "wake" && provenance === record;
    const wake = startsTurn ? [wakeUp(line, text, notifiedCall(state, text))] : [];
    return [...wake, ...readNotice(state, line, content)];
  }
  const command = slashCommand(text);
  if (command) state.command = { id, at, name: command.name, origin };
  const request = command
    ? newRequest(id, at, "local", command.typed, {
        copied,
        command: command.name,
        unattended: origin === "scripted" || undefined,
      })
    : newRequest(id, at, origin, text, { copied });
  return [request, textBlock(line, content, "request")];
}

function notifiedCall(state: State, text: string): number | null {
  const toolUseId = text.startsWith("<task-notification>") ? asText(tagged(text, "tool-use-id")) : undefined;
  return toolUseId ? toolCallIdOf(state, toolUseId) : null;
}

function readNotice(state: State, line: Line, content: Content): ParsedFact[] {
  const { key, at, copied } = line;
  const text = typedText(content.text);
  if (text.startsWith("This session is being continued")) return [textBlock(line, content, "summary")];
  const toolCall = notifiedCall(state, text);
  const block = textBlock(line, content, "injected", toolCall === null ? "notice" : "task_notification");
  if (text.startsWith("[Request interrupted"))
    return [block, newEvent(factId(`stop:${key}`), at, "interrupt", { copied })];
  const durationMs = toolCall === null ? undefined : asAmount(Number(tagged(text, "duration_ms")));
  if (toolCall === null || durationMs === undefined) return [block];
  return [block, { type: "launch", id: factId(`finished:${toolCall}`), at, toolCall, durationMs }];
}
