import { amountIn, type Unit, type Usage } from "./usage";

type Scripted = Usage & { ofScripts: Usage };

/** What was spent for people, and not for scripts. Null where its cost is unknown. */
export function typedAmount(unit: Unit, spend: Scripted): number | null {
  const amount = Math.max(0, amountIn(unit, spend) - amountIn(unit, spend.ofScripts));
  const hasUnpriced = spend.unpricedCalls > spend.ofScripts.unpricedCalls;
  return unit === "cost" && hasUnpriced && amount === 0 ? null : amount;
}

export function perRequest(unit: Unit, spend: Scripted & { involved: { requests: number } }): number | null {
  const amount = typedAmount(unit, spend);
  return amount !== null && spend.involved.requests > 0 ? amount / spend.involved.requests : null;
}
