import { findLoop, type Loop } from "@/lib/analysis/loops";
import type { Run, Step } from "@/lib/analysis/session-types";
import { callsOf, usageOf } from "@/lib/analysis/timeline";
import { resultId } from "@/lib/facts/ids";
import { LIFETIME_MS, lifetimeWrittenBy } from "@/lib/facts/lifetimes";
import type { Action, Block } from "@/lib/facts/types";
import type { Usage } from "@/lib/facts/usage";

const MAX_TARGET_CHARS = 200;

/** Where a run stands after its latest line. */
export interface RunState {
  id: number;
  agent: string;
  description: string | null;
  /** The turn that launched it; null for the main run. */
  turn: number | null;
  model: string | null;
  startedAt: number;
  activeAt: number;
  /** Null before the first call, and between a compaction and the next one. */
  context: number | null;
  /** The first tool call that has no result yet. */
  tool: { name: string; action: Action | null; target: string | null } | null;
  /** Null where the client does not say how long its cache lasts. */
  cache: CacheState | null;
  usage: Usage;
  isUnfinished: boolean;
  loop: Loop | null;
}

export interface CacheState {
  coldAt: number;
  /** What it costs to send the context once more, before and after that. Null without a price. */
  resumeCost: { warm: number; cold: number } | null;
}

export function runState(run: Run): RunState {
  const { id, agent, description, turn, steps, compactions } = run;
  const last = steps.at(-1);
  const isContextKnown = last !== undefined && compactions.at(-1)?.step !== steps.length;
  const tool = pendingTool(run);
  return {
    id,
    agent,
    description,
    turn,
    model: last?.call.model ?? null,
    startedAt: run.at,
    activeAt: activeAt(run),
    context: isContextKnown ? last.call.context : null,
    tool: tool?.name
      ? { name: tool.name, action: tool.action, target: tool.target?.slice(0, MAX_TARGET_CHARS) ?? null }
      : null,
    cache: isContextKnown ? cacheAfter(last, steps) : null,
    usage: usageOf(callsOf(run)),
    isUnfinished: isUnfinished(run),
    loop: findLoop(run),
  };
}

/** A client also writes notes about a session at rest, which are no activity. */
export function activeAt({ steps, sideCalls, unsent, requests }: Run): number {
  const last = steps.at(-1);
  const results = unsent.filter(({ kind }) => kind === "tool_result");
  const latest = [last?.call, last?.outputs.at(-1), sideCalls.at(-1)?.call, results.at(-1), requests.at(-1)];
  return Math.max(...latest.map((fact) => fact?.at ?? 0));
}

/** A sub-agent ends with a report, or with an answer that asks for no tool. */
export function isUnfinished(run: Run): boolean {
  const { steps, requests, hasReported } = run;
  if (hasReported || wasInterrupted(run)) return false;
  const last = steps.at(-1);
  if (!last || requests.at(-1)?.step === steps.length) return true;
  const toolCalls = last.outputs.filter(({ kind }) => kind === "tool_call");
  if (toolCalls.length > 0) return toolCalls.every(({ action }) => action !== "report");
  return !last.call.proven && !last.outputs.some(({ kind }) => kind === "assistant");
}

function wasInterrupted({ steps, events, requests }: Run): boolean {
  const stop = events.findLast(({ kind }) => kind === "interrupt");
  return stop?.step === steps.length && stop.at >= (requests.at(-1)?.at ?? 0);
}

function pendingTool(run: Run): Block | undefined {
  if (wasInterrupted(run)) return undefined;
  const answered = new Set(run.unsent.map(({ id }) => id));
  return run.steps.at(-1)?.outputs.find(({ kind, id }) => kind === "tool_call" && !answered.has(resultId(id)));
}

function cacheAfter({ call, rates }: Step, steps: readonly Step[]): CacheState | null {
  const writer = steps.findLast((step) => step.call.cacheWrite > 0);
  const lifetime = writer && lifetimeWrittenBy(writer.call);
  if (!lifetime) return null;
  const resumeCost = rates && {
    warm: call.context * rates.read,
    cold: call.context * (lifetime === "1h" ? rates.write1h : rates.write5m),
  };
  return { coldAt: call.at + LIFETIME_MS[lifetime], resumeCost };
}
