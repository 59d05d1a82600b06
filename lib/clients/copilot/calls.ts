import { newBlock, newCall } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { Call } from "@/lib/facts/types";
import { type Counters, rawOf } from "@/lib/facts/usage";
import type { ParsedFact } from "../client";
import { asAmount, asObject, asText, type JsonObject } from "../json";
import type { CopilotState, Entry } from "./state";
import { callId, callKey, countersOf } from "./usage";

const countersIn = (usage: JsonObject): Counters =>
  countersOf(usage.inputTokens, usage.cacheReadTokens, usage.cacheWriteTokens, usage.outputTokens);

/** `ownId` tells apart calls with equal counters. */
function callOf(
  state: CopilotState,
  { at, copied, agent }: Entry,
  model: unknown,
  counters: Counters,
  { ownId, ...details }: Partial<Pick<Call, "side" | "effort">> & { ownId?: unknown },
): Call[] {
  if (rawOf(counters) === 0) return [];
  const key = callKey((copied && state.origin) || state.session, agent, counters);
  const id = ownId ? callId(state.recentCalls, key, ownId) : key;
  const { version: clientVersion, branch } = state;
  return [newCall(id, at, asText(model) ?? "unknown", counters, { copied, clientVersion, branch, ...details })];
}

export function readUsageRecord(state: CopilotState, entry: Entry): Call[] {
  const usage = asObject(entry.data.usage);
  state.totals = null;
  if (entry.copied && !entry.agent) state.origin = asText(asObject(usage.accounting).sourceSessionId) ?? state.origin;
  const details = { ownId: usage.apiCallId ?? entry.key, effort: asText(usage.reasoningEffort) };
  return callOf(state, entry, usage.model, countersIn(usage), details);
}

/** A call outside the conversation. That of a compaction names an initiator, and is counted when the compaction ends. */
export function readModelCall(state: CopilotState, entry: Entry): Call[] {
  const { model, api_id: ownId, initiator } = asObject(entry.data.modelCall);
  if (state.isCompacting && initiator !== null) return [];
  const usage = asObject(entry.data.responseUsage);
  const cache = asObject(usage.prompt_tokens_details);
  const counters = countersOf(
    usage.prompt_tokens,
    cache.cached_tokens,
    cache.cache_creation_tokens,
    usage.completion_tokens,
  );
  return callOf(state, entry, model, counters, { ownId, side: "question", effort: asText(entry.data.reasoningEffort) });
}

export function readCompaction(state: CopilotState, entry: Entry): ParsedFact[] {
  const { key, at, copied, data } = entry;
  state.isCompacting = false;
  const usage = asObject(data.compactionTokensUsed);
  const calls = callOf(state, entry, usage.model ?? data.behaviorModelId, countersIn(usage), { side: "compaction" });
  if (data.success === false) return calls;
  const [trigger, tokensBefore] = [asText(data.trigger) ?? null, asAmount(data.preCompactionTokens) ?? null];
  return [
    ...calls,
    { type: "compaction", id: factId(key), at, copied, trigger, tokensBefore },
    newBlock(factId(`${key}:summary`), at, "summary", asText(data.summaryContent) ?? ""),
  ];
}
