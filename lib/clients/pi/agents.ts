import { newInfo } from "@/lib/facts/create";
import type { ParsedFact, Reading } from "../client";
import { asList, asObject, asText, type JsonObject, readEpoch } from "../json";
import { readMessage, toolCallIdOf } from "./messages";
import { callIn, type Place } from "./usage";

/**
 * The model work behind a tool's result. The extension for sub-agents that comes with Pi keeps their whole
 * conversations there, and nowhere else. Another tool may state its usage alone.
 */
export function readToolWork(session: string, startedAt: number, result: JsonObject, place: Place): Reading[] {
  const agents = asList(asObject(result.details).results).map(asObject);
  const readings = agents.flatMap((agent, index): Reading[] => {
    const facts = readConversation(agent, place);
    if (facts.length === 0) return [];
    const info = newInfo(0, {
      agentType: asText(agent.agent),
      toolCall: toolCallIdOf(result.toolCallId),
      copyRank: startedAt,
    });
    // A fork copies the result, so each session has a thread of its own for it.
    return [{ thread: { session, agent: `${session}:${result.toolCallId}:${index}` }, facts: [info, ...facts] }];
  });
  if (readings.length > 0) return readings;
  const facts = callIn(result, { ...place, model: "unknown", effort: null }, { side: "other" });
  return [{ thread: { session, agent: null }, facts }];
}

function readConversation(agent: JsonObject, place: Place): ParsedFact[] {
  return asList(agent.messages)
    .map(asObject)
    .flatMap((message, index) => {
      const at = message.timestamp === undefined ? place.at : readEpoch(message.timestamp);
      return readMessage(message, { ...place, at, effort: null }, index === 0 ? "brief" : "resume") ?? [];
    });
}
