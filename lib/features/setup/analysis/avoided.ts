import { addToBill, type Bill, emptyBill } from "@/lib/analysis/ledger/charges";
import type { Charge } from "@/lib/analysis/ledger/kinds";
import type { RefusedFile } from "./refused-file";

/** What blocks saved once their retries are paid for. Either end is negative if they cost more than that. */
export interface Avoided {
  /** Had each refused file been sent once. */
  low: Bill;
  /** Had it been sent again at every later call of its context. */
  high: Bill;
}

/** A block without a size avoids nothing that can be counted, but its retries still count against it. */
export function avoidedBy(retries: Bill, fileTokens: number | null, perToken: RefusedFile["perToken"] | null): Avoided {
  const net = (charge: Charge | undefined): Bill => {
    const balance = addToBill(emptyBill(), retries, -1);
    return charge && fileTokens ? addToBill(balance, charge, fileTokens) : balance;
  };
  return { low: net(perToken?.once), high: net(perToken?.lifetime) };
}
