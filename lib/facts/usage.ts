/** The token counts of a call, or a sum of them. They are disjoint, except that `cacheWrite` includes `cacheWrite1h`. */
export interface Counters {
  input: number;
  cacheWrite: number;
  cacheWrite1h: number;
  cacheRead: number;
  output: number;
}

export interface Usage extends Counters {
  calls: number;
  unpricedCalls: number;
  unprovenCalls: number;
  /** US dollars at list price, over the priced calls. */
  cost: number;
}

export const UNITS = ["billable", "raw", "weighted", "cost"] as const;
export type Unit = (typeof UNITS)[number];

/** What one token of each class counts for, in dollars or in weighted tokens. */
export interface Rates {
  input: number;
  write5m: number;
  write1h: number;
  read: number;
  output: number;
}

export type TokenClass = keyof Rates;
export const TOKEN_CLASSES: readonly TokenClass[] = ["input", "write5m", "write1h", "read", "output"];

export const WEIGHTS: Rates = { input: 1, write5m: 1.25, write1h: 2, read: 0.1, output: 5 };

export function tokensByClass(counters: Counters): Record<TokenClass, number> {
  return {
    input: counters.input,
    write5m: counters.cacheWrite - counters.cacheWrite1h,
    write1h: counters.cacheWrite1h,
    read: counters.cacheRead,
    output: counters.output,
  };
}

export function promptOf(counters: Counters): number {
  return counters.input + counters.cacheWrite + counters.cacheRead;
}

export function billableOf(counters: Counters): number {
  return counters.input + counters.cacheWrite + counters.output;
}

export function rawOf(counters: Counters): number {
  return promptOf(counters) + counters.output;
}

export function chargeForPrompt(counters: Counters, rates: Rates): number {
  return (
    counters.input * rates.input +
    (counters.cacheWrite - counters.cacheWrite1h) * rates.write5m +
    counters.cacheWrite1h * rates.write1h +
    counters.cacheRead * rates.read
  );
}

export function chargeFor(counters: Counters, rates: Rates): number {
  return chargeForPrompt(counters, rates) + counters.output * rates.output;
}

export function weightedOf(counters: Counters): number {
  return chargeFor(counters, WEIGHTS);
}

export function amountIn(unit: Unit, usage: Counters & { cost: number }): number {
  switch (unit) {
    case "billable":
      return billableOf(usage);
    case "raw":
      return rawOf(usage);
    case "weighted":
      return weightedOf(usage);
    case "cost":
      return usage.cost;
  }
}

export type PricedCounters = Counters & Pick<Usage, "cost" | "unpricedCalls">;

/** Null where all of a cost is unknown, so that a chart leaves a gap and not a zero. */
export function knownAmount(unit: Unit, usage: PricedCounters): number | null {
  return unit === "cost" && usage.unpricedCalls > 0 && usage.cost === 0 ? null : amountIn(unit, usage);
}

/** Where nothing has a price, a sentence is told in tokens. */
export function unitTold(unit: Unit, total: Usage): Unit {
  return knownAmount(unit, total) === null ? "billable" : unit;
}

/** Null where any of a cost is unknown. Averages and comparisons need it, or they would count unpriced calls as $0. */
export function wholeAmount(unit: Unit, usage: PricedCounters): number | null {
  return unit === "cost" && usage.unpricedCalls > 0 ? null : amountIn(unit, usage);
}

/** In cost, it is a share of the priced calls, and null for a part that has none. */
export function shareIn(unit: Unit, part: PricedCounters, total: PricedCounters): number | null {
  const [amount, all] = [knownAmount(unit, part), amountIn(unit, total)];
  return amount === null || all === 0 ? null : amount / all;
}

export function emptyUsage(): Usage {
  return {
    calls: 0,
    unpricedCalls: 0,
    unprovenCalls: 0,
    input: 0,
    cacheWrite: 0,
    cacheWrite1h: 0,
    cacheRead: 0,
    output: 0,
    cost: 0,
  };
}

export function addCounters(total: Counters, more: Counters): void {
  total.input += more.input;
  total.cacheWrite += more.cacheWrite;
  total.cacheWrite1h += more.cacheWrite1h;
  total.cacheRead += more.cacheRead;
  total.output += more.output;
}

export function addUsage<Total extends Usage>(total: Total, more: Usage): Total {
  addCounters(total, more);
  total.calls += more.calls;
  total.unpricedCalls += more.unpricedCalls;
  total.unprovenCalls += more.unprovenCalls;
  total.cost += more.cost;
  return total;
}

export function sumUsage(parts: Iterable<Usage>): Usage {
  const total = emptyUsage();
  for (const part of parts) addUsage(total, part);
  return total;
}
