import { newEvent } from "@/lib/facts/create";
import type { Info, Launch } from "@/lib/facts/types";
import { getOrCreate } from "@/lib/util/collections";
import type { ToolCallSites } from "./turns";

/** All that a session says of each launch. A nested agent's launch is in another agent's transcript. */
export class Launches {
  private readonly byToolCall = new Map<number, Launch>();
  private readonly byAgent = new Map<string, Launch>();
  private readonly byGroup = new Map<string, Launch>();
  private readonly byBrief = new Map<number, Launch[]>();
  private readonly found = new Set<Launch>();

  constructor(facts: readonly Launch[]) {
    for (const fact of facts) this.byToolCall.set(fact.toolCall, { ...fact, ...this.byToolCall.get(fact.toolCall) });
    for (const launch of this.byToolCall.values()) {
      if (launch.agent && !this.byAgent.has(launch.agent)) this.byAgent.set(launch.agent, launch);
      if (launch.group) this.byGroup.set(launch.group, launch);
      if (launch.briefId && !launch.agent) getOrCreate(this.byBrief, launch.briefId, () => []).push(launch);
    }
  }

  /** From the surest link to the weakest. */
  find(agent: string, info: Partial<Info>, briefId: number | undefined): Launch | undefined {
    const launch =
      (info.toolCall ? this.byToolCall.get(info.toolCall) : undefined) ??
      this.byAgent.get(agent) ??
      (info.group ? this.byGroup.get(info.group) : undefined) ??
      (briefId ? this.byBrief.get(briefId)?.find((candidate) => !this.found.has(candidate)) : undefined);
    if (launch) this.found.add(launch);
    return launch;
  }

  /** The launches that name an agent for which `find` was never asked. */
  unmatched(): Launch[] {
    return [...this.byAgent.values()].filter((launch) => !this.found.has(launch));
  }
}

/** Gives each launch without a transcript to the run that made it, as an event, and counts them. A copy has no site. */
export function noteMissingLaunches(unmatched: readonly Launch[], toolCalls: ToolCallSites): number {
  let count = 0;
  for (const { id, at, toolCall, agentType } of unmatched) {
    const site = toolCalls.get(toolCall);
    if (!site) continue;
    site.run.events.push({
      ...newEvent(id, at, "missing_launch", { detail: agentType ?? "unknown" }),
      step: site.step,
    });
    count++;
  }
  return count;
}
