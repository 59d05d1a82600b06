import { IMAGE_CHARS, newBlock, newLaunch } from "@/lib/facts/create";
import { factId, resultId } from "@/lib/facts/ids";
import type { Outcome } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { statedEffect } from "../edits";
import { asAmount, asList, asObject, asText, type JsonObject } from "../json";
import { type Tools, toolCallBlock } from "../tool-call";

const TOOLS: Tools = new Map([
  ["read", ["read", "filePath"]],
  ["edit", ["write", "filePath"]],
  ["multiedit", ["write", "filePath"]],
  ["write", ["write", "filePath"]],
  ["patch", ["write"]],
  ["apply_patch", ["write"]],
  ["bash", ["shell", "command"]],
  ["shell", ["shell", "command"]],
  ["grep", ["search", "pattern"]],
  ["glob", ["search", "pattern"]],
  ["list", ["search", "path"]],
  ["webfetch", ["web", "url"]],
  ["websearch", ["web", "query"]],
  ["skill", ["skill", "name"]],
  ["task", ["agent"]],
  ["subagent", ["agent"]],
  ["plan_enter", ["other"]],
  ["plan_exit", ["other"]],
]);
/** Only its name tells a server's tool: `<server>_<tool>`. */
const MCP_TOOL = /^([^_]+)_(.+)$/;
const DENIED = /^(?:Error: )?The user (?:rejected permission|has specified a rule)/;

/** A tool's call, its result and any launch. Some providers number their calls afresh in each message. */
export function readTool(part: JsonObject, messageAt: number, at: number, directory: string | null): ParsedFact[] {
  const id = factId(`opencode:${messageAt}:tool:${part.callID}`);
  const state = asObject(part.state);
  const [args, metadata] = [asObject(state.input), asObject(state.metadata)];
  const tool = asText(part.tool) ?? "unknown";
  const name = TOOLS.has(tool) ? tool : tool.replace(MCP_TOOL, "mcp__$1__$2");
  const call = toolCallBlock(TOOLS, { id, at, name, args, directory });
  const facts: ParsedFact[] = [call];
  if (call.action === "agent") {
    const agent = asText(metadata.sessionId ?? metadata.sessionID);
    const agentType = asText(args.subagent_type ?? args.agent);
    facts.push(newLaunch(at, id, { agent, agentType, description: asText(args.description) }));
  }
  if (state.status !== "completed" && state.status !== "error") return facts;

  const text = asText(state.output) ?? asText(state.error) ?? asText(asObject(state.error).message) ?? "";
  const { lineStart, lineEnd, totalLines } = asObject(metadata.display);
  const [first, last] = [asAmount(lineStart), asAmount(lineEnd)];
  const { additions, deletions } = asObject(metadata.filediff);
  const result = newBlock(resultId(id), at, "tool_result", text, {
    chars: text.length + asList(state.attachments).length * IMAGE_CHARS,
    lines: first && last ? last - first + 1 : undefined,
    fileLines: asAmount(totalLines),
    effect: statedEffect(additions, deletions),
    outcome: outcomeOf(state, metadata, text, call.action === "read"),
  });
  return [...facts, result];
}

/** A read is `truncated` whenever the file goes on, even if only a part was asked for. */
function outcomeOf({ status }: JsonObject, { exit, truncated }: JsonObject, text: string, isRead: boolean): Outcome {
  if (status === "error") return DENIED.test(text) ? "denied" : "error";
  if (truncated === true && !isRead) return "oversize";
  return exit ? "error" : "ok";
}
