import { knownAmount, type PricedCounters, type Unit } from "@/lib/facts/usage";
import type { Format } from "./format";

/** Writes some usage in a unit. Unpriced calls are never $0: they make a cost `unpriced`, or a lower bound. */
export function amountText(unit: Unit, usage: PricedCounters, format: Format, unpriced: string): string {
  const amount = knownAmount(unit, usage);
  if (amount === null) return unpriced;
  return `${unit === "cost" && usage.unpricedCalls > 0 ? "≥\u00a0" : ""}${format.value(unit, amount)}`;
}
