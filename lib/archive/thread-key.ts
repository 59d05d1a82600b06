import type { Thread } from "@/lib/facts/types";

/** A shorter agent id is unique only within its session. */
const MIN_UNIQUE_AGENT_ID = 16;

export function threadKey({ session, agent }: Thread): string {
  if (agent === null) return `session:${session}`;
  return agent.length >= MIN_UNIQUE_AGENT_ID ? `agent:${agent}` : `agent:${agent}:${session}`;
}
