import type { Placed, Run } from "@/lib/analysis/session-types";
import { stepNear, usageOf } from "@/lib/analysis/timeline";
import type { Compaction } from "@/lib/facts/types";
import { type Counters, chargeFor, rawOf, weightedOf } from "@/lib/facts/usage";
import { sumBy } from "@/lib/util/collections";

export interface CompactionEffect {
  /** The context's size. Null where no call came before it, or none has come since. */
  before: number | null;
  after: number | null;
  /** The rest is what writing the summary used: measured where the transcript has that call, else estimated. */
  measured: boolean;
  raw: number;
  weighted: number;
  cost: number | null;
}

export function effectOf(run: Run, { step, tokensBefore }: Placed<Compaction>): CompactionEffect {
  const [previous, next] = [run.steps[step - 1], run.steps[step]];
  const before = tokensBefore ?? previous?.call.context ?? null;
  const sizes = { before, after: next?.call.context ?? null };
  const calls = run.sideCalls.filter((side) => side.step === step && side.call.side === "compaction");
  if (calls.length > 0) {
    const usage = usageOf(calls);
    const cost = usage.unpricedCalls < usage.calls ? usage.cost : null;
    return { ...sizes, measured: true, raw: rawOf(usage), weighted: weightedOf(usage), cost };
  }
  const summary = (next?.inputs ?? run.unsent).filter((block) => block.kind === "summary");
  const output = sumBy(summary, (block) => block.chars) / run.ledger.charsPerToken;
  // The least that it can have taken: one read of the whole context from the cache, and the summary as output.
  const counters: Counters = { input: 0, cacheWrite: 0, cacheWrite1h: 0, cacheRead: before ?? 0, output };
  const rates = (previous ?? stepNear(run, step))?.rates;
  const cost = rates ? chargeFor(counters, rates) : null;
  return { ...sizes, measured: false, raw: rawOf(counters), weighted: weightedOf(counters), cost };
}
