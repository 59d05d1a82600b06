import { amountIn, type Unit, type Usage } from "./usage";

type Scripted = Usage & { ofScripts: Usage };

function hasUnpriced(spend: Scripted): boolean {
  return spend.unpricedCalls > spend.ofScripts.unpricedCalls;
}

/** What was spent for people, and not for scripts. Null where its cost is unknown. */
export function typedAmount(unit: Unit, spend: Scripted): number | null {
  const amount = Math.max(0, amountIn(unit, spend) - amountIn(unit, spend.ofScripts));
  return unit === "cost" && hasUnpriced(spend) && amount === 0 ? null : amount;
}

/** As `typedAmount`, but null where any of the cost is unknown. */
export function wholeTypedAmount(unit: Unit, spend: Scripted): number | null {
  return unit === "cost" && hasUnpriced(spend) ? null : typedAmount(unit, spend);
}

export function perRequest(unit: Unit, spend: Scripted & { involved: { requests: number } }): number | null {
  const amount = wholeTypedAmount(unit, spend);
  return amount !== null && spend.involved.requests > 0 ? amount / spend.involved.requests : null;
}
