import type { SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Bill } from "@/lib/analysis/setup/charges";
import { total } from "../sums";

export function billTotals(table: Record<keyof Bill, SQLiteColumn>): Record<keyof Bill, SQL<number>> {
  const { raw, weighted, cost, unpricedCalls } = table;
  return { raw: total(raw), weighted: total(weighted), cost: total(cost), unpricedCalls: total(unpricedCalls) };
}
