import { canonicalModel, claudeVersion, isRegional } from "@/lib/facts/model-names";
import type { Call, Speed } from "@/lib/facts/types";
import type { Rates } from "@/lib/facts/usage";
import type { OwnPrice, Settings } from "@/lib/settings/schema";
import { getOrCreate } from "@/lib/util/collections";
import { DAY_MS } from "@/lib/util/days";
import { listingOf } from "./catalogue";
import type { Tariff } from "./listing";
import { FLEX_FACTOR, OFF_PEAK_WEEKENDS_FROM, REGION_PREMIUM } from "./overlay";

export type Priceable = Pick<Call, "model" | "at" | "context" | "speed" | "regional">;

/** Dollars per token for a call, at its model's list price on its date. Null where that is unknown: never a guess. */
export type Pricer = (call: Priceable) => Rates | null;

type ByModel = Map<string, Tariff[]>;

/** The user's own rates win over the list. A model to be priced like another is so only where the list is silent. */
export function createPricer(ownPrices: Settings["prices"]): Pricer {
  const own = new Map(Object.entries(ownPrices).map(([model, price]) => [canonicalModel(model), price]));
  const bySpeed = (): Record<Speed, ByModel> => ({ standard: new Map(), fast: new Map(), flex: new Map() });
  const [anywhere, inRegion] = [bySpeed(), bySpeed()];
  const resolve = (resolved: ByModel, call: Priceable): Tariff[] =>
    getOrCreate(resolved, call.model, () => resolveTariffs(call, own));
  return (call) => {
    const resolved = (call.regional ? inRegion : anywhere)[call.speed];
    // A replay asks a million times, so the usual case makes no closure.
    for (const { from, above, peak, rates } of resolved.get(call.model) ?? resolve(resolved, call)) {
      if (call.at >= from && call.context > above && (!peak || isAtPeak(call.at, peak))) return rates;
    }
    return null;
  };
}

/** What a small, ordinary call to a model costs today. */
export function currentRates(price: Pricer, model: string): Rates | null {
  return price({ model, at: Date.now(), context: 0, speed: "standard", regional: false });
}

function isAtPeak(at: number, [start, end]: [number, number]): boolean {
  if (at >= OFF_PEAK_WEEKENDS_FROM && new Date(at).getUTCDay() % 6 === 0) return false;
  return at % DAY_MS >= start && at % DAY_MS < end;
}

function resolveTariffs(call: Priceable, own: Map<string, OwnPrice>): Tariff[] {
  const model = canonicalModel(call.model);
  const ownPrice = own.get(model);
  const speed = speedFactor(model, call.speed);
  if (ownPrice && !("like" in ownPrice)) return scaled([{ from: 0, above: -1, rates: ownPrice }], speed ?? 1);
  if (listingOf(model) && speed !== undefined) return listedTariffs(model, call, speed);
  if (!ownPrice) return [];
  const like = canonicalModel(ownPrice.like);
  return listedTariffs(like, call, speedFactor(like, call.speed) ?? 1);
}

function speedFactor(model: string, speed: Speed): number | undefined {
  return { standard: 1, flex: FLEX_FACTOR, fast: listingOf(model)?.fastPremium }[speed];
}

function listedTariffs(model: string, call: Priceable, speed: number): Tariff[] {
  const { factor, fromClaude, others } = REGION_PREMIUM;
  const hasPremium = (claudeVersion(model) ?? 0) >= fromClaude || others.test(model);
  const region = hasPremium && (call.regional || isRegional(call.model)) ? factor : 1;
  return scaled(listingOf(model)?.tariffs ?? [], speed * region);
}

/** From dollars per million tokens to dollars per token. */
function scaled(tariffs: Tariff[], factor: number): Tariff[] {
  const scale = factor / 1_000_000;
  return tariffs.map(({ from, above, peak, rates: { input, write5m, write1h, read, output } }) => ({
    from,
    above,
    peak,
    rates: {
      input: input * scale,
      write5m: write5m * scale,
      write1h: write1h * scale,
      read: read * scale,
      output: output * scale,
    },
  }));
}

/** The model's own context window, in tokens, where it is known. */
export function contextWindowOf(model: string): number | null {
  return listingOf(canonicalModel(model))?.contextWindow ?? null;
}
