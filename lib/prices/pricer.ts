import { getOrCreate } from "@/lib/collections";
import type { Call } from "@/lib/facts/types";
import type { Settings } from "@/lib/settings/schema";
import type { Rates } from "@/lib/usage/usage";
import { listingOf, type Tariff, tariffsOf } from "./catalogue";
import { canonicalModel, claudeVersion, isRegional } from "./model-names";
import { FAST_PREMIUMS, REGION_PREMIUM } from "./overlay";

export type Priceable = Pick<Call, "model" | "at" | "context" | "fast" | "usOnly">;

/** Dollars per token for a call, at its model's list price on its date. Null where that is unknown: never a guess. */
export type Pricer = (call: Priceable) => Rates | null;

/** The user's own prices win over the list. */
export function createPricer(ownPrices: Settings["prices"]): Pricer {
  const own = new Map(Object.entries(ownPrices).map(([model, rates]) => [canonicalModel(model), rates]));
  const byVariant = [0, 1, 2, 3].map(() => new Map<string, Tariff[]>());
  const resolve = (resolved: Map<string, Tariff[]>, call: Priceable): Tariff[] =>
    getOrCreate(resolved, call.model, () => resolveTariffs(call, own));
  return (call) => {
    const resolved = byVariant[+call.fast * 2 + +call.usOnly] as Map<string, Tariff[]>;
    // A replay asks a million times, so the usual case makes no closure.
    for (const tariff of resolved.get(call.model) ?? resolve(resolved, call)) {
      if (call.at >= tariff.from && call.context > tariff.above) return tariff.rates;
    }
    return null;
  };
}

function resolveTariffs(call: Priceable, own: Map<string, Rates>): Tariff[] {
  const model = canonicalModel(call.model);
  const ownRates = own.get(model);
  const listing = listingOf(model);
  const tariffs = ownRates ? [{ from: 0, above: -1, rates: ownRates }] : listing ? tariffsOf(listing) : [];
  const speed = call.fast ? (FAST_PREMIUMS.get(model) ?? (ownRates ? 1 : undefined)) : 1;
  if (speed === undefined) return [];

  const version = claudeVersion(model) ?? 0;
  const { factor, usOnlyFrom, regionalFrom } = REGION_PREMIUM;
  const isPinned = (call.usOnly && version >= usOnlyFrom) || (isRegional(call.model) && version >= regionalFrom);
  const scale = (speed * (isPinned && !ownRates ? factor : 1)) / 1_000_000;
  return tariffs.map((tariff) => ({ ...tariff, rates: scaled(tariff.rates, scale) }));
}

function scaled({ input, write5m, write1h, read, output }: Rates, factor: number): Rates {
  return {
    input: input * factor,
    write5m: write5m * factor,
    write1h: write1h * factor,
    read: read * factor,
    output: output * factor,
  };
}

/** The model's own context window, in tokens, where it is known. */
export function contextWindowOf(model: string): number | null {
  return listingOf(canonicalModel(model))?.context_window ?? null;
}
