import type { ConditionalPrice, ModelInfo, ModelPrice } from "@pydantic/genai-prices";
import type { Rates } from "@/lib/facts/usage";

/** Rates in dollars per million tokens, for calls from a date on whose prompt is above a size. */
export interface Tariff {
  from: number;
  above: number;
  /** Only between these two times of the day, in milliseconds since midnight UTC. */
  peak?: [start: number, end: number];
  rates: Rates;
}

export interface Listing {
  /** The first that a call meets is the one that applies. */
  tariffs: Tariff[];
  contextWindow?: number;
  /** What fast mode multiplies every rate by, where that is known. */
  fastPremium?: number;
}

/** From a model in the library's form. */
export function listingFrom(model: Pick<ModelInfo, "prices" | "context_window" | "price_variants">): Listing {
  const periods = Array.isArray(model.prices) ? model.prices : [{ prices: model.prices }];
  const tariffs = tariffsOf(periods);
  const fast = model.price_variants?.find(({ when }) => when.service_tier === "priority");
  // The library dates a variant by the day that it was checked, so only its ratio holds for earlier calls.
  const [fastRates, rates] = [fast, periods.at(-1)].map((period) => period && ratesAbove(period.prices, -1));
  const fastPremium = fastRates && rates ? fastRates.input / rates.input : undefined;
  return { tariffs, contextWindow: model.context_window, fastPremium };
}

function tariffsOf(periods: ConditionalPrice[]): Tariff[] {
  const firstChange = periods.map(startOf).find((start) => start > 0) ?? 0;
  return periods.toReversed().flatMap((period) => {
    const { prices, constraint } = period;
    // The library cannot date peak hours. They came with the model's first change of price, if it had one.
    const when: Pick<Tariff, "from" | "peak"> =
      constraint?.type === "time_of_date"
        ? { from: firstChange, peak: [timeOfDay(constraint.start_time), timeOfDay(constraint.end_time)] }
        : { from: startOf(period) };
    const tiers = Object.values(prices).flatMap((price) => (typeof price === "object" ? price.tiers : []));
    const sizes = [-1, ...new Set(tiers.map((tier) => tier.start))].sort((a, b) => b - a);
    return sizes.flatMap((above) => {
      const rates = ratesAbove(prices, above);
      return rates ? [{ ...when, above, rates }] : [];
    });
  });
}

function startOf({ constraint }: ConditionalPrice): number {
  return constraint?.type === "start_date" ? Date.parse(constraint.start_date) : 0;
}

function timeOfDay(time: string): number {
  return Date.parse(`1970-01-01T${time}`);
}

function ratesAbove(prices: ModelPrice, above: number): Rates | null {
  const rate = (key: string): number | undefined => {
    const price = prices[key];
    return typeof price === "object"
      ? (price.tiers.findLast((tier) => tier.start <= above)?.price ?? price.base)
      : price;
  };
  const [input, output] = [rate("input_mtok"), rate("output_mtok")];
  if (input === undefined || output === undefined) return null;
  // A provider that lists no cache price bills those tokens as input.
  const write5m = rate("cache_write_mtok") ?? input;
  return {
    input,
    write5m,
    write1h: rate("cache_write_1h_mtok") ?? write5m,
    read: rate("cache_read_mtok") ?? input,
    output,
  };
}
