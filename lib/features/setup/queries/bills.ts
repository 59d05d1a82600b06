import type { SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Bill } from "@/lib/analysis/ledger/charges";
import { total } from "@/lib/query/sums";

export function billTotals(table: Record<keyof Bill, SQLiteColumn>): Record<keyof Bill, SQL<number>> {
  const { raw, weighted, cost, unpricedCalls } = table;
  return { raw: total(raw), weighted: total(weighted), cost: total(cost), unpricedCalls: total(unpricedCalls) };
}
