import { checksum, newInfo } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { Info, Meter } from "@/lib/facts/types";
import { rawOf } from "@/lib/facts/usage";
import { sumBy } from "@/lib/util/collections";
import { asAmount, asObject, asText, type JsonObject } from "../json";
import type { State } from "./state";

/** An agent's `.meta.json`. */
export function readAgentMeta(meta: JsonObject, workflow: string | null): Info {
  const toolUseId = asText(meta.toolUseId);
  return newInfo(0, {
    agentType: asText(meta.agentType),
    description: asText(meta.description),
    phase: asText(meta.workflowPhase),
    toolCall: toolUseId ? factId(toolUseId) : undefined,
    group: workflow ?? asText(meta.name),
    fork: meta.isFork === true || undefined,
  });
}

/** Titles are written again and again; only a change is kept. */
export function readTitle(state: State, type: string, record: JsonObject): Info[] {
  const title = asText(record.customTitle) ?? asText(record.aiTitle);
  if (!title || state.lastTitles[type] === checksum(title)) return [];
  state.lastTitles[type] = checksum(title);
  return [newInfo(0, type === "custom-title" ? { title } : { generatedTitle: title }, state.titles++)];
}

export function readCostState(record: JsonObject, at: number): Meter {
  const cost = asAmount(record.totalCostUSD) ?? 0;
  const models = Object.entries(asObject(record.modelUsage)).map(([model, usage]) => {
    const count = (name: string): number => asAmount(asObject(usage)[name]) ?? 0;
    return {
      model,
      input: count("inputTokens"),
      cacheWrite: count("cacheCreationInputTokens"),
      cacheWrite1h: count("cacheCreationEphemeral1hInputTokens"),
      cacheRead: count("cacheReadInputTokens"),
      output: count("outputTokens"),
    };
  });
  const rawTokens = sumBy(models, rawOf);
  return { type: "meter", id: factId(`meter:${cost}:${rawTokens}`), at, cost, rawTokens, models };
}
