import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { runs } from "@/db/schema/sessions";
import { type Unit, type Usage, WEIGHTS } from "@/lib/facts/usage";

type UsageTable = Record<keyof Usage, SQLiteColumn | SQL>;

/** A sum that is 0 over no rows and cannot overflow. */
export function total(value: SQLiteColumn | SQL): SQL<number> {
  return sql<number>`total(${value})`;
}

/** The values of a group, in no order. */
export function listOf<Value>(value: SQLiteColumn | SQL): SQL<Value[]> {
  return sql`json_group_array(${value})`.mapWith((json: string): Value[] => JSON.parse(json));
}

export function usageTotals(table: UsageTable): Record<keyof Usage, SQL<number>> {
  return {
    calls: total(table.calls),
    unpricedCalls: total(table.unpricedCalls),
    unprovenCalls: total(table.unprovenCalls),
    input: total(table.input),
    cacheWrite: total(table.cacheWrite),
    cacheWrite1h: total(table.cacheWrite1h),
    cacheRead: total(table.cacheRead),
    output: total(table.output),
    cost: total(table.cost),
  };
}

/** One row's amount in a unit, for ordering in SQL. */
export function amountColumn(table: UsageTable, unit: Unit): SQL<number> {
  const { input, cacheWrite, cacheWrite1h, cacheRead, output, cost } = table;
  switch (unit) {
    case "billable":
      return sql`(${input} + ${cacheWrite} + ${output})`;
    case "raw":
      return sql`(${input} + ${cacheWrite} + ${cacheRead} + ${output})`;
    case "weighted":
      return sql`(${input} * ${WEIGHTS.input} + (${cacheWrite} - ${cacheWrite1h}) * ${WEIGHTS.write5m}
        + ${cacheWrite1h} * ${WEIGHTS.write1h} + ${cacheRead} * ${WEIGHTS.read} + ${output} * ${WEIGHTS.output})`;
    case "cost":
      return sql`${cost}`;
  }
}

/** A run's size in each unit. */
export const RUN_SIZE = {
  billable: runs.sizeBillable,
  raw: runs.sizeRaw,
  weighted: runs.sizeWeighted,
  cost: runs.sizeCost,
} satisfies Record<Unit, SQLiteColumn>;
