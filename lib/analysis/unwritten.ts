import { canonicalModel } from "@/lib/facts/model-names";
import type { Meter } from "@/lib/facts/types";
import { type Counters, chargeFor, emptyUsage, type Rates, rawOf, type Usage } from "@/lib/facts/usage";
import { groupBy, sumBy } from "@/lib/util/collections";
import type { Pricer } from "./prices/pricer";
import type { PricedMeter, Session } from "./session-types";
import { callsOf, usageOf } from "./timeline";

export function priceMeter(meter: Meter, price: Pricer): PricedMeter {
  const rates = (meter.models ?? []).map(({ model }): [string, Rates | null] => [
    model,
    price({ model, at: meter.at, context: 0, speed: "standard", regional: false }),
  ]);
  return { ...meter, rates: new Map(rates) };
}

/**
 * By model, what the client's own meter counted beyond a session's calls. The number of those calls is not known.
 * Nothing where the two cannot be compared: a fork's meter may include its origin's, and a session that has gone on since
 * is ahead of its meter.
 */
export function unwrittenUsage({ meter, runs, copiesDropped }: Session): (Usage & { model: string })[] {
  if (!meter?.models || copiesDropped > 0) return [];
  const ours = groupBy(runs.flatMap(callsOf), ({ call }) => canonicalModel(call.model));
  const theirs = groupBy(meter.models, ({ model }) => canonicalModel(model));
  if ([...ours].some(([name, calls]) => rawOf(usageOf(calls)) > sumBy(theirs.get(name) ?? [], rawOf))) return [];

  return [...theirs].flatMap(([name, metered]) => {
    const calls = ours.get(name) ?? [];
    const written = usageOf(calls);
    const beyond = (counter: keyof Counters): number =>
      Math.max(0, sumBy(metered, (counters) => counters[counter]) - written[counter]);
    const counters: Counters = {
      input: beyond("input"),
      cacheWrite: beyond("cacheWrite"),
      cacheWrite1h: Math.min(beyond("cacheWrite"), beyond("cacheWrite1h")),
      cacheRead: beyond("cacheRead"),
      output: beyond("output"),
    };
    if (rawOf(counters) === 0) return [];
    const model = metered[0]?.model ?? name;
    const rates = meter.rates.get(model);
    const priced = rates ? { cost: chargeFor(counters, rates) } : { unpricedCalls: 1 };
    return { ...emptyUsage(), ...counters, ...priced, model: calls[0]?.call.model ?? model };
  });
}
