import type { Pricer } from "@/lib/prices/pricer";
import { tierBelow } from "@/lib/prices/tiers";
import type { Run } from "./session-types";
import { callsOf, costOf } from "./timeline";

/**
 * What a run's tokens would cost one tier down, call by call, and on which model (null if no call has a tier below).
 * A call keeps its own cost where either price is unknown.
 */
export function oneTierDown(run: Run, price: Pricer): { cost: number; model: string | null } {
  const lower: ReturnType<typeof oneTierDown> = { cost: 0, model: null };
  for (const { call, rates, cost } of callsOf(run)) {
    const model = rates && tierBelow(call.model);
    const lowerRates =
      model && price({ model, at: call.at, context: call.context, speed: "standard", regional: call.regional });
    lower.cost += lowerRates ? costOf(call, lowerRates) : cost;
    if (lowerRates) lower.model ??= model;
  }
  return lower;
}
