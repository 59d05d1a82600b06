import { charsOf, checksum, countLines, newBlock, newEvent } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { Block, EventKind } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asList, asObject, asText, type JsonObject } from "../json";
import { readContent } from "./content";
import { readOffers } from "./offers";
import { rangeOf } from "./read-range";
import type { Line, State } from "./state";
import { fileLinesOf } from "./tool-results";
import { readPrompt } from "./user";

/** What the model is never sent. Versions that write `rendered` say so themselves. */
const UNSENT = new Set([
  "async_hook_response",
  "command_permissions",
  "credential_org",
  "hook_cancelled",
  "hook_error_during_execution",
  "hook_non_blocking_error",
  "hook_permission_decision",
  "hook_system_message",
  "model_call",
  "prompt_snapshot",
  "structured_output",
]);

/** Only these hooks' plain output reaches the model. */
const SPEAKING_HOOKS = new Set(["SessionStart", "UserPromptSubmit"]);

const EVENTS = new Map<string, EventKind>([
  ["hook_blocking_error", "hook_feedback"],
  ["hook_error_during_execution", "hook_output_ignored"],
  ["hook_non_blocking_error", "hook_failed"],
  ["max_turns_reached", "stopped"],
]);

export function readAttachment(state: State, line: Line): ParsedFact[] {
  const { record, key, at, copied } = line;
  const attachment = asObject(record.attachment);
  const type = asText(attachment.type) ?? "attachment";
  const rendered = asList(record.rendered).map((part) => readContent(asObject(part).content).text);
  state.rendersAttachments ||= rendered.length > 0;
  const sent = rendered.length > 0 ? rendered.join("\n") : unrendered(state, type, attachment);

  if (type === "queued_command") {
    const prompt = readContent(attachment.prompt);
    const provenance = attachment.isMeta === true ? { commandMode: "meta" } : attachment;
    return readPrompt(
      state,
      line,
      { ...prompt, chars: rendered.length > 0 ? charsOf(sent) : prompt.chars },
      provenance,
    );
  }
  const hook = asText(attachment.hookName);
  const facts: ParsedFact[] = readOffers(type, attachment, key, at);
  if (sent) {
    const target = asText(attachment.path) ?? asText(attachment.filename);
    const mention = mentionIn(type, attachment);
    facts.push(newBlock(factId(key), at, "injected", sent, { name: hook ? `hook:${hook}` : type, target, ...mention }));
  }
  const event = EVENTS.get(type);
  if (event) facts.push(newEvent(factId(`hook:${key}`), at, event, { copied, detail: hook ?? null }));
  return facts;
}

/** `@file` or `@server:uri` in a prompt sends a file or a resource without any tool call. */
function mentionIn(type: string, attachment: JsonObject): Partial<Block> {
  if (type === "mcp_resource") return { action: "mcp", target: asText(attachment.server) ?? null };
  return type === "file" ? readOfFile(attachment) : {};
}

function readOfFile(attachment: JsonObject): Partial<Block> {
  const file = asObject(asObject(attachment.content).file);
  const content = asText(file.content) ?? "";
  const range = rangeOf({ offset: file.startLine, ...asObject(attachment.range) });
  const outcome = attachment.truncated === true ? "oversize" : "ok";
  return {
    action: "read",
    range,
    outcome,
    hash: checksum(content),
    lines: countLines(content),
    fileLines: fileLinesOf(file),
  };
}

function unrendered(state: State, type: string, attachment: JsonObject): string | object | undefined {
  // A loaded tool's schema joins the prompt without being rendered.
  if (type === "deferred_tools_record") return asList(attachment.entries);
  if (state.rendersAttachments || UNSENT.has(type)) return undefined;
  if (type === "hook_success") {
    return SPEAKING_HOOKS.has(asText(attachment.hookEvent) ?? "") ? asText(attachment.content) : undefined;
  }
  const body =
    attachment.addedLines ?? attachment.addedBlocks ?? attachment.content ?? attachment.snippet ?? attachment;
  return typeof body === "object" ? body : asText(body);
}
