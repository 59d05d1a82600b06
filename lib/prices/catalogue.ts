import type { ModelPrice } from "@pydantic/genai-prices";
import type { Rates } from "@/lib/usage/usage";
import { LISTED_MODELS } from "./listed-models";
import { canonicalModel } from "./model-names";
import { type Listing, OVERLAY } from "./overlay";

function loadListings(): Map<string, Listing> {
  const names = [
    ...LISTED_MODELS.map((model) => [model.id, model] as const),
    ...LISTED_MODELS.flatMap((model) => model.otherNames.map((name) => [name, model] as const)),
  ];
  const listings = new Map(OVERLAY);
  for (const [name, model] of names) {
    const canonical = canonicalModel(name);
    if (!listings.has(canonical)) listings.set(canonical, model);
  }
  return listings;
}

let listings: Map<string, Listing> | undefined;

export function listingOf(canonical: string): Listing | undefined {
  listings ??= loadListings();
  return listings.get(canonical);
}

/** Rates in dollars per million tokens, for calls from a date on whose prompt is above a size. */
export interface Tariff {
  from: number;
  above: number;
  rates: Rates;
}

/** The first tariff that a call meets is the one that applies. */
export function tariffsOf({ prices }: Listing): Tariff[] {
  const periods = Array.isArray(prices) ? prices : [{ prices, constraint: undefined }];
  return periods
    .flatMap(({ prices, constraint }) => {
      if (constraint?.type === "time_of_date") return [];
      const from = constraint ? Date.parse(constraint.start_date) : 0;
      const starts = Object.values(prices).flatMap((price) => (typeof price === "object" ? price.tiers : []));
      return [-1, ...new Set(starts.map((tier) => tier.start))].flatMap((above) => {
        const rates = ratesAbove(prices, above);
        return rates ? [{ from, above, rates }] : [];
      });
    })
    .sort((a, b) => b.from - a.from || b.above - a.above);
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
