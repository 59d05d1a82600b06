import { newBlock } from "@/lib/facts/create";
import { factId, resultId } from "@/lib/facts/ids";
import type { HookBlock, Outcome } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asAmount, asObject, asText, type JsonObject } from "../json";
import { readContent } from "./content";
import type { Line, State } from "./state";
import { statedLines } from "./stated-lines";
import { toolCallIdOf } from "./tool-calls";
import { effectOfPatch, readPullRequest } from "./work";

/** Anchored, because a file or a command's output can quote these words. */
const HOOK_REFUSAL =
  /^(?:<tool_use_error>|Error: )?(?:PreToolUse:\S+ hook (?:blocking )?error(?:: \[(.{1,300}?)\]:)?|Hook PreToolUse:\S+ denied this tool|\w+ operation blocked by hook)/;
const DENIAL = /^(?:<tool_use_error>)?(?:The user doesn't want to|Permission to use )/;
const TOO_LARGE =
  /^(?:<tool_use_error>|Error: )?(?:File content|MCP tool \S+ response|result) \(.{1,40}\) exceeds maximum/;
/** Where a command's output is cut, by versions that do not store it apart. */
const CUT_MARK = /^\.\.\. \[\d+ (?:lines|characters) truncated\] \.\.\.$/m;

export function readToolResult(state: State, line: Line, block: JsonObject): ParsedFact[] {
  const { record, at } = line;
  const toolCall = toolCallIdOf(state, block.tool_use_id);
  const { text, chars } = readContent(block.content);
  const details = asObject(record.toolUseResult);
  const file = asObject(details.file);
  const outcome = outcomeOf(record, block, text, file);
  const effect = effectOfPatch(details);
  const facts: ParsedFact[] = [
    newBlock(resultId(toolCall), at, "tool_result", text, { chars, outcome, effect, fileLines: fileLinesOf(file) }),
  ];
  if (outcome === "blocked") facts.push(readHookBlock(line, toolCall, text));
  const pullRequest = asObject(asObject(details.gitOperation).pr);
  if (pullRequest.action === "created") facts.push(...readPullRequest(pullRequest.url, at));

  const agent = asText(details.agentId);
  const group = asText(details.runId) ?? (details.status === "teammate_spawned" ? asText(details.name) : undefined);
  if (agent || group) {
    const durationMs = asAmount(details.totalDurationMs);
    facts.push({ type: "launch", id: factId(`launched:${toolCall}`), at, toolCall, agent, group, durationMs });
  }
  return facts;
}

/** The client counts one more line after a final line break, which an editor or `wc` does not. */
export function fileLinesOf({ totalLines, numLines, content }: JsonObject): number | undefined {
  const lines = asAmount(totalLines);
  if (!lines) return undefined;
  // A read that stops just one line short has all but certainly left only that one.
  const endsWithBreak = numLines === lines ? asText(content)?.endsWith("\n") : numLines === lines - 1;
  return endsWithBreak ? lines - 1 : lines;
}

function outcomeOf(record: JsonObject, block: JsonObject, text: string, file: JsonObject): Outcome {
  const permission = asObject(record.permissionDecision);
  if (permission.decision === "reject") {
    const event = asText(permission.reasonCode) ?? "hook:PreToolUse";
    return permission.source === "hook" && event.includes("PreToolUse") ? "blocked" : "denied";
  }
  if (block.is_error !== true) {
    return file.truncatedByTokenCap === true || isCutOutput(text) ? "oversize" : "ok";
  }
  if (permission.decision === undefined && HOOK_REFUSAL.test(text)) return "blocked";
  if (record.toolDenialKind !== undefined || DENIAL.test(text)) return "denied";
  return TOO_LARGE.test(text) ? "oversize" : "error";
}

function isCutOutput(text: string): boolean {
  return text.startsWith("<persisted-output>") || (text.includes("] ...") && CUT_MARK.test(text));
}

function readHookBlock({ at, copied }: Line, toolCall: number, refusal: string): HookBlock {
  return {
    type: "hook_block",
    id: factId(`hook-block:${toolCall}`),
    at,
    copied,
    toolCall,
    hook: HOOK_REFUSAL.exec(refusal)?.[1] ?? null,
    statedLines: statedLines(refusal),
  };
}
