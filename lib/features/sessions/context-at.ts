import type { Entry } from "@/lib/analysis/ledger/entries";
import { type KindCharge, newSheet, readSheet, type Sheet } from "@/lib/analysis/ledger/kinds";
import type { Ledger } from "@/lib/analysis/ledger/ledger";
import { postCharges } from "@/lib/analysis/ledger/sheets";
import type { BilledCall, Run } from "@/lib/analysis/session-types";
import { maxBy } from "@/lib/util/collections";

export interface Resident {
  entry: Entry;
  /** Its size at this call, which is below its size on entry if the context has shrunk since. */
  tokens: number;
  /** What the calls after this one pay for it. */
  ahead: { weighted: number; cost: number };
}

/** What is in a run's context at one step, largest first. */
export function contextAt({ entries, steps }: Ledger, index: number): Resident[] {
  const perToken = { weighted: 0, cost: 0 };
  const prefixAhead = { weighted: 0, cost: 0 };
  let share = 1;
  for (const { surviving, carriedPrefix, weighted, cost } of steps.slice(index + 1)) {
    share *= surviving;
    perToken.weighted += share * weighted.carried;
    perToken.cost += share * cost.carried;
    prefixAhead.weighted += carriedPrefix * weighted.carried;
    prefixAhead.cost += carriedPrefix * cost.carried;
  }

  const survivingFrom = new Float64Array(index + 1).fill(1);
  for (let step = index; step > 0; step--)
    survivingFrom[step - 1] = (survivingFrom[step] ?? 0) * (steps[step]?.surviving ?? 0);

  const residents = entries.flatMap((entry): Resident[] => {
    if (entry.step > index) return [];
    if (entry.kind === "prefix") {
      return [
        { entry, tokens: entry.step === index ? entry.tokens : (steps[index]?.carriedPrefix ?? 0), ahead: prefixAhead },
      ];
    }
    const tokens = entry.tokens * (survivingFrom[entry.step] ?? 0);
    return tokens > 0
      ? [{ entry, tokens, ahead: { weighted: tokens * perToken.weighted, cost: tokens * perToken.cost } }]
      : [];
  });
  return residents.sort((a, b) => b.tokens - a.tokens);
}

export interface ContextSample {
  step: number;
  /** The steps that it stands for, up to but not including `to`. */
  from: number;
  to: number;
  kinds: KindCharge[];
}

/** A run's context by kind, in `raw`, at no more than `limit` steps: of each stretch, the one with the largest. */
export function sampleContext(run: Run, limit: number): ContextSample[] {
  const stride = Math.ceil(run.steps.length / limit);
  const sheets = new Map<BilledCall, Sheet>();
  const stretches: (Omit<ContextSample, "kinds"> & { sheet: Sheet })[] = [];
  for (let from = 0; from < run.steps.length; from += stride) {
    const stretch = run.steps.slice(from, from + stride);
    const [offset, largest] = maxBy(stretch.entries(), ([, { call }]) => call.context) ?? [];
    if (offset === undefined || !largest) continue;
    const sheet = newSheet();
    sheets.set(largest, sheet);
    stretches.push({ step: from + offset, from, to: from + stretch.length, sheet });
  }
  const unused = newSheet();
  postCharges(run, (call) => sheets.get(call) ?? unused);
  return stretches.map(({ sheet, ...stretch }) => {
    const passes = run.ledger.steps[stretch.step]?.passes || 1;
    return { ...stretch, kinds: readSheet(sheet).map((kind) => ({ ...kind, raw: kind.raw / passes })) };
  });
}
