import type { Charge } from "./kinds";
import type { LedgerStep } from "./step";

/** A charge that knows whether its cost leaves something out. */
export interface Bill extends Charge {
  unpricedCalls: number;
}

export function emptyBill(): Bill {
  return { raw: 0, weighted: 0, cost: 0, unpricedCalls: 0 };
}

export function addToBill<Total extends Bill>(total: Total, more: Charge & Partial<Bill>, times = 1): Total {
  total.raw += more.raw * times;
  total.weighted += more.weighted * times;
  total.cost += more.cost * times;
  total.unpricedCalls += more.unpricedCalls ?? 0;
  return total;
}

export function sumBills(bills: Iterable<Bill>): Bill {
  const total = emptyBill();
  for (const bill of bills) addToBill(total, bill);
  return total;
}

/** What one call charges a token that is new to it, or one that it was sent before. */
export function tokenCharge({ passes, weighted, cost }: LedgerStep, state: "entering" | "carried"): Charge {
  return { raw: passes, weighted: weighted[state], cost: cost[state] };
}

export function isUnpriced({ cost, unpricedCalls }: Bill): boolean {
  return cost === 0 && unpricedCalls > 0;
}
