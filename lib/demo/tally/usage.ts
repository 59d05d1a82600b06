import { sumBy } from "@/lib/util/collections";
import type { CallRecord } from "./record";

// The formulas are written out again here on purpose: an oracle that shared the product's could not find them wrong.

export type UsageTally = Record<
  | "calls"
  | "unpriced_calls"
  | "input"
  | "cache_write"
  | "cache_write_1h"
  | "cache_read"
  | "output"
  | "billable"
  | "raw"
  | "cost_usd",
  number
>;

export function costOf({ input, cacheWrite, cacheWrite1h, cacheRead, output, model: { prices } }: CallRecord): number {
  if (!prices) return 0;
  const written = (cacheWrite - cacheWrite1h) * prices.write5m + cacheWrite1h * prices.write1h;
  return (input * prices.input + written + cacheRead * prices.read + output * prices.output) / 1e6;
}

export function billableIn(calls: CallRecord[]): number {
  return sumBy(calls, (call) => call.input + call.cacheWrite + call.output);
}

export function usageOf(calls: CallRecord[]): UsageTally {
  const cacheRead = sumBy(calls, (call) => call.cacheRead);
  return {
    calls: calls.length,
    unpriced_calls: calls.filter((call) => !call.model.prices).length,
    input: sumBy(calls, (call) => call.input),
    cache_write: sumBy(calls, (call) => call.cacheWrite),
    cache_write_1h: sumBy(calls, (call) => call.cacheWrite1h),
    cache_read: cacheRead,
    output: sumBy(calls, (call) => call.output),
    billable: billableIn(calls),
    raw: billableIn(calls) + cacheRead,
    cost_usd: sumBy(calls, costOf),
  };
}
