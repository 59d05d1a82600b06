import { factId } from "@/lib/facts/ids";
import type { Counters } from "@/lib/facts/usage";
import { readCounter } from "../json";

/** Input includes what the cache read and wrote, except in early versions, where it can be less than those. */
export function countersOf(input: unknown, read: unknown, written: unknown, output: unknown): Counters {
  const [prompt, cacheRead, cacheWrite] = [readCounter(input), readCounter(read), readCounter(written)];
  return {
    input: freshInput(prompt, cacheRead + cacheWrite),
    cacheWrite,
    cacheWrite1h: 0,
    cacheRead,
    output: readCounter(output),
  };
}

export function freshInput(prompt: number, cached: number): number {
  return prompt < cached ? prompt : prompt - cached;
}

/** The log and the database share no id: a call is known in both by its session, its agent and its counters. */
export function callKey(session: string, agent: string | undefined, counters: Counters): number {
  return factId(`copilot:${session}:${agent}:${Object.values(counters)}`);
}

/** A call's key, its own id in its source, and how many calls had that key before it. */
export type RecentCall = [key: number, mark: number, repeat: number];

/** Equal counters come close together, as when a prompt is rewound and sent again. */
const MAX_RECENT_CALLS = 32;

/** The key itself for the first call that has it, and another id for each later one. */
export function callId(recent: RecentCall[], key: number, ownId: unknown): number {
  const mark = factId(String(ownId));
  const alike = recent.filter((call) => call[0] === key);
  let call = alike.find((call) => call[1] === mark);
  if (!call) {
    call = [key, mark, (alike.at(-1)?.[2] ?? -1) + 1];
    if (recent.push(call) > MAX_RECENT_CALLS) recent.shift();
  }
  return call[2] === 0 ? key : factId(`${key}:${call[2]}`);
}
