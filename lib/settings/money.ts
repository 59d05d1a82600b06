import type { Budget, Currency, Money, Settings } from "./schema";

export const DOLLAR: Currency = { code: "USD", perDollar: 1 };

/** An amount in the display currency follows its rate, so that 200 € stays 200 €. Any other keeps its own. */
export function inDollars({ amount, currency = DOLLAR }: Money, display: Currency | null): number {
  return amount / (currency.code === display?.code ? display : currency).perDollar;
}

/** In what its unit is counted in: tokens, or US dollars. */
export function limitOf(budget: Budget, display: Currency | null): number {
  return budget.unit === "cost" ? inDollars(budget, display) : budget.amount;
}

export function planPriceOf({ planPrices }: Pick<Settings, "planPrices">, client: string): Money | undefined {
  const price = planPrices[client];
  return typeof price === "number" ? { amount: price } : price;
}
