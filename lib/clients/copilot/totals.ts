import { newCall } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import type { Call } from "@/lib/facts/types";
import { sumBy } from "@/lib/util/collections";
import { asObject, BadRecord, readCounter } from "../json";
import type { CopilotState, Entry, Totals } from "./state";
import { countersOf, freshInput } from "./usage";

const MAX_CALLS = 100_000;

/** Older versions state usage only when they shut down, as a total by model. It is shared evenly among its calls. */
export function readShutdown(state: CopilotState, entry: Entry): Call[] {
  if (!state.totals) return [];
  const stated = Object.entries(asObject(entry.data.modelMetrics)).map(
    ([model, metrics]): Totals["byModel"][number] => {
      const { requests, usage } = asObject(metrics);
      const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens } = asObject(usage);
      const calls = readCounter(asObject(requests).count);
      if (calls > MAX_CALLS) throw new BadRecord("bad_counter");
      return [model, [calls, ...[inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens].map(readTotal)]];
    },
  );
  if (stated.length === 0) return [];
  const before = new Map(hasRestarted(state.totals, stated) ? [] : state.totals.byModel);
  state.totals = { byModel: stated, replies: 0 };
  return stated.flatMap(([model, counts]) => {
    const added = counts.map((count, index) => count - (before.get(model)?.[index] ?? 0));
    return shareOut(model, added, entry, state);
  });
}

/** A session's total can pass what one call could reach. */
function readTotal(value: unknown): number {
  return Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : readCounter(value);
}

/** Most versions carry the total over a resume, and some start again. The replies in between tell which. */
function hasRestarted({ byModel: before, replies }: Totals, stated: Totals["byModel"]): boolean {
  const now = new Map(stated);
  if (before.some(([model, counts]) => counts.some((count, index) => count > (now.get(model)?.[index] ?? 0))))
    return true;
  const [callsBefore, calls] = [before, stated].map((totals) => sumBy(totals, ([, [count = 0]]) => count)) as [
    number,
    number,
  ];
  return Math.abs(calls - replies) < Math.abs(calls - callsBefore - replies);
}

function shareOut(
  model: string,
  counts: number[],
  { key, at, copied }: Entry,
  { version: clientVersion, branch }: CopilotState,
): Call[] {
  const [stated = 0, prompt = 0, read = 0, written = 0, output = 0] = counts;
  const calls = prompt + read + written + output > 0 ? Math.max(1, stated) : 0;
  return Array.from({ length: calls }, (_, index) => {
    const share = (total: number): number => Math.floor((total + index) / calls);
    const input = readCounter(share(freshInput(prompt, read + written)));
    const counters = { ...countersOf(0, share(read), share(written), share(output)), input };
    return newCall(factId(`${key}:${model}:${index}`), at, model, counters, {
      copied,
      clientVersion,
      branch,
      side: "averaged",
    });
  });
}
