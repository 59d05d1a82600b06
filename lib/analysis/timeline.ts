import { toolCallId } from "@/lib/facts/ids";
import { type Block, type Call, isOutput, type Stored } from "@/lib/facts/types";
import { WEB_SEARCH_COST } from "@/lib/prices/overlay";
import type { Pricer } from "@/lib/prices/pricer";
import { addCounters, type Counters, chargeFor, emptyUsage, type Rates, type Usage } from "@/lib/usage/usage";
import type { BilledCall, Step, Timeline } from "./session-types";

export function costOf(call: Counters & Pick<Call, "webSearches">, rates: Rates | null): number {
  return rates ? chargeFor(call, rates) + call.webSearches * WEB_SEARCH_COST : 0;
}

/** Prices a thread's calls and hangs its other facts on them. Turns are numbered later. */
export function timelineOf(facts: readonly Stored[], price: Pricer): Timeline {
  const timeline: Timeline = {
    steps: [],
    sideCalls: [],
    unsent: [],
    requests: [],
    localCommands: [],
    compactions: [],
    hookBlocks: [],
    events: [],
    offers: [],
    quotas: [],
  };
  const toolCalls = new Map<number, Block>();
  for (const fact of facts) {
    const step = timeline.steps.length;
    if (fact.type === "block") addBlock(timeline, fact, toolCalls);
    else if (fact.type === "call") addCall(timeline, fact, price(fact));
    else if (fact.type === "request" && fact.origin !== "local") timeline.requests.push({ ...fact, step });
    else if (fact.type === "request") timeline.localCommands.push({ ...fact, step });
    else if (fact.type === "compaction") timeline.compactions.push({ ...fact, step });
    else if (fact.type === "hook_block") timeline.hookBlocks.push({ ...fact, step });
    else if (fact.type === "event") timeline.events.push({ ...fact, step });
    else if (fact.type === "offer") timeline.offers.push({ ...fact, step });
    else if (fact.type === "quota") timeline.quotas.push({ ...fact, step });
  }
  return timeline;
}

function addCall(timeline: Timeline, call: Stored<Call>, rates: Rates | null): void {
  const step = timeline.steps.length;
  const cost = costOf(call, rates);
  if (call.side) {
    timeline.sideCalls.push({ call, rates, cost, turn: 0, step });
    return;
  }
  const afterCompaction = timeline.compactions.at(-1)?.step === step;
  // Copied, since a list that was pushed to keeps room for sixteen more: a sixth of a long run's memory.
  const previous = timeline.steps.at(-1);
  if (previous) previous.outputs = previous.outputs.slice();
  timeline.steps.push({ call, rates, cost, turn: 0, inputs: timeline.unsent.splice(0), outputs: [], afterCompaction });
}

function addBlock(timeline: Timeline, block: Stored<Block>, toolCalls: Map<number, Block>): void {
  if (block.kind === "tool_call") toolCalls.set(block.id, block);
  const toolCall = block.kind === "tool_result" ? toolCalls.get(toolCallId(block.id)) : undefined;
  if (toolCall) {
    block.name = toolCall.name;
    block.action = toolCall.action;
    block.target = toolCall.target;
    block.range = toolCall.range;
  }
  if (isOutput(block)) timeline.steps.at(-1)?.outputs.push(block);
  else timeline.unsent.push(block);
}

/** Ordinary calls, then side calls. */
export function callsOf(timeline: Timeline): BilledCall[] {
  return timeline.sideCalls.length === 0 ? timeline.steps : [...timeline.steps, ...timeline.sideCalls];
}

/** The step that a fact belongs with: the next one or, at the end of a run, the last. */
export function stepNear(timeline: Timeline, step: number): Step | undefined {
  return timeline.steps[step] ?? timeline.steps.at(-1);
}

export function addCallTo(usage: Usage, { call, rates, cost }: BilledCall): void {
  addCounters(usage, call);
  usage.calls++;
  usage.cost += cost;
  if (!rates) usage.unpricedCalls++;
  if (!call.proven) usage.unprovenCalls++;
}

export function usageOf(calls: Iterable<BilledCall>): Usage {
  const usage = emptyUsage();
  for (const call of calls) addCallTo(usage, call);
  return usage;
}

/** A run's size: its own calls, without its compactions. */
export function sizeOfRun(timeline: Timeline): Usage {
  return usageOf(callsOf(timeline).filter(({ call }) => call.side !== "compaction"));
}
