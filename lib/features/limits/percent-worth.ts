import { sumUsage, type Unit, type Usage, wholeAmount } from "@/lib/facts/usage";
import { median } from "@/lib/util/collections";
import { SLOT_MS, slotOf } from "@/lib/util/zones";
import type { Period } from "./pace";
import type { Reading } from "./queries/readings";

/** How much spend went with one percent of a window. An estimate: the plan also counts use that leaves no transcript here. */
export interface PercentWorth {
  /** The median of the periods. */
  amount: number;
  lowest: number;
  highest: number;
  periods: number;
}

/** Percentages come rounded, so a smaller rise could be off by more than a tenth. */
export const SMALLEST_RISE = 10;

type Slot = Usage & { at: number };

export function estimatePercentWorth(periods: Period[], slots: readonly Slot[], unit: Unit): PercentWorth | null {
  const amounts = periods.flatMap(({ readings }) => worthIn(readings, slots, unit) ?? []);
  const amount = median(amounts);
  if (amount === null) return null;
  return { amount, lowest: Math.min(...amounts), highest: Math.max(...amounts), periods: amounts.length };
}

/** Spend is kept by quarter of an hour, so the rise is taken between the same bounds. */
function worthIn(readings: Reading[], slots: readonly Slot[], unit: Unit): number | null {
  const from = slotOf((readings[0] as Reading).at) + SLOT_MS;
  // Work can go on at 100%, on credits, and then moves nothing.
  const full = readings.find(({ usedPercent }) => usedPercent >= 100);
  const { at, resetsAt } = readings.at(-1) as Reading;
  const to = slotOf(full?.at ?? Math.min(at + SLOT_MS, resetsAt ?? at));
  const usedAt = (instant: number): number => readings.findLast((reading) => reading.at < instant)?.usedPercent ?? 0;
  const rise = usedAt(to) - usedAt(from);
  const spent = wholeAmount(unit, sumUsage(slots.filter((slot) => slot.at >= from && slot.at < to)));
  return rise >= SMALLEST_RISE && spent ? spent / rise : null;
}
