import { newCall } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import { isRegional } from "@/lib/facts/model-names";
import type { Call, SideCall } from "@/lib/facts/types";
import { type Counters, rawOf } from "@/lib/facts/usage";
import type { Reading } from "../client";
import { asList, asObject, asText, BadRecord, isObject, type JsonObject, readCounter } from "../json";
import { readContextSize, readCounters } from "./counters";
import type { Line, State } from "./state";

export const UNKNOWN_MODEL = "unknown";
/** Relays have been seen to give every response one short id. */
const MIN_UNIQUE_ID = 20;

/** See `Call.request`. */
export function requestOf(requestId: unknown): number {
  return typeof requestId === "string" && requestId.length >= MIN_UNIQUE_ID ? factId(`api-request:${requestId}`) : 0;
}

/** A long id stands alone: a replayed side question repeats it under another request id. */
function callKey({ record, key, origin }: Line, message: JsonObject, counters: Counters): string {
  const id = asText(message.id);
  if (id === undefined) return `line:${key}`;
  if (id.length >= MIN_UNIQUE_ID) return id;
  const requestId = asText(record.requestId);
  if (requestId) return `${id}:${requestId}`;
  const thread = [origin, asText(record.agentId)];
  return [...thread, id, counters.input, counters.cacheWrite, counters.cacheRead].join(":");
}

/** The line's call, then the side calls that its top-level counts leave out. */
export function readCalls(line: Line, message: JsonObject): Call[] {
  const { record, at } = line;
  const { usage } = message;
  if (usage === undefined || usage === null) return [];
  if (!isObject(usage)) throw new BadRecord("bad_counter");
  const counters = readCounters(usage);
  const key = callKey(line, message, counters);
  const call = newCall(factId(key), at, asText(message.model) ?? UNKNOWN_MODEL, counters, {
    effort: asText(record.effort),
    clientVersion: asText(record.version),
    branch: line.branch,
    proven: asText(message.stop_reason) !== undefined,
    // A fork copies a line that a compaction preserved with all its counts at zero.
    copied: line.copied || rawOf(counters) === 0,
    speed: usage.speed === "fast" ? "fast" : "standard",
    // Bedrock answers with the bare model, so only the name that was asked for has the region.
    regional: usage.inference_geo === "us" || isRegional(asText(record.requestedModel) ?? ""),
    webSearches: readCounter(asObject(usage.server_tool_use).web_search_requests),
    missReason: asText(asObject(asObject(message.diagnostics).cache_miss_reason).type),
    request: requestOf(record.requestId),
  });
  const iterations = asList(usage.iterations);
  // Nearly every response is one pass, which its top-level counts already describe.
  if (iterations.length === 0 || (iterations.length === 1 && asObject(iterations[0]).type === "message")) return [call];
  call.context = readContextSize(usage);
  return [call, ...readIterations(iterations.map(asObject), call, key, record)];
}

function readIterations(iterations: JsonObject[], call: Call, key: string, record: JsonObject): Call[] {
  const fallback = iterations.findLastIndex(({ type }) => type === "fallback_message");
  return iterations.flatMap((iteration, index) => {
    const side = sideOf(iteration, index < fallback);
    if (!side) return [];
    const named = asText(iteration.model) ?? (side === "advisor" ? asText(record.advisorModel) : undefined);
    const model = named ?? (side === "compaction" ? call.model : UNKNOWN_MODEL);
    const { copied, regional, clientVersion, branch } = call;
    const details = { side, copied, regional, clientVersion, branch };
    return [newCall(factId(`${key}:${index}`), call.at, model, readCounters(iteration), details)];
  });
}

function sideOf(iteration: JsonObject, beforeFallback: boolean): SideCall | null {
  if (iteration.type === "advisor_message") return "advisor";
  if (iteration.type === "compaction") return "compaction";
  // A declined attempt is billed only if it wrote something.
  const isBilled = iteration.type === "message" && beforeFallback && readCounter(iteration.output_tokens) > 0;
  return isBilled ? "fallback" : null;
}

/** `calls.jsonl.record` logs a compaction as a `sent` line with its model, then a `came` line with its usage. */
export function readModelCall(state: State, { record, key, at }: Line, session: string): Reading {
  const { sent, came } = asObject(record.attachment);
  if (isObject(sent)) {
    const agent = asText(asObject(asList(asObject(sent.from).runs)[0]).agentId);
    const model = asText(sent.model) ?? UNKNOWN_MODEL;
    state.compaction = { model, agent: agent === record.agentId ? null : (agent ?? null) };
  }
  const thread = { session, agent: state.compaction?.agent ?? null };
  if (!isObject(came) || !isObject(came.usage)) return { thread, facts: [] };
  const id = factId(`model-call:${asText(came.requestId) ?? key}`);
  const call = newCall(id, at, state.compaction?.model ?? UNKNOWN_MODEL, readCounters(came.usage), {
    side: "compaction",
    request: requestOf(came.requestId),
    clientVersion: asText(record.version),
    proven: asText(came.stop_reason) !== undefined,
    speed: came.usage.speed === "fast" ? "fast" : "standard",
    regional: came.usage.inference_geo === "us",
  });
  return { thread, facts: [call] };
}
