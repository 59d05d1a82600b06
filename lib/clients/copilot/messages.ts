import { newBlock, newRequest } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { RequestOrigin } from "@/lib/facts/types";
import type { ParsedFact } from "../client";
import { asText } from "../json";
import type { CopilotState, Entry } from "./state";

const MAX_BRIEFED = 32;

/** `content` is what was typed, and `transformedContent` what was sent. */
export function readPrompt(state: CopilotState, { key, at, copied, agent, data }: Entry): ParsedFact[] {
  const typed = asText(data.content) ?? "";
  const sent = asText(data.transformedContent) ?? typed;
  const source = asText(data.source);
  const id = factId(`${key}:text`);
  if (source?.startsWith("skill-")) return [newBlock(id, at, "skill", sent, { name: source.slice("skill-".length) })];
  const origin = agent ? originFor(state, agent) : source && source !== "user" ? "wake" : "human";
  return [newRequest(factId(key), at, origin, typed, { copied }), newBlock(id, at, "request", sent)];
}

function originFor({ briefed }: CopilotState, agent: string): RequestOrigin {
  if (briefed.includes(agent)) return "resume";
  if (briefed.push(agent) > MAX_BRIEFED) briefed.shift();
  return "brief";
}

export function readReply({ totals }: CopilotState, { key, at, data }: Entry): ParsedFact[] {
  if (totals) totals.replies++;
  const [thinking, text] = [asText(data.reasoningText), asText(data.content)];
  return [
    ...(thinking ? [newBlock(factId(`${key}:thinking`), at, "thinking", thinking)] : []),
    ...(text ? [newBlock(factId(`${key}:text`), at, "assistant", text)] : []),
  ];
}

export function readSkill(_: CopilotState, { key, at, data }: Entry): ParsedFact[] {
  return [newBlock(factId(key), at, "skill", asText(data.content) ?? "", { name: asText(data.name) })];
}
