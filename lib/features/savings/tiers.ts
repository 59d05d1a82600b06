import type { Db } from "@/db/connection";
import { contextWindowOf } from "@/lib/analysis/prices/pricer";
import { knownAmount } from "@/lib/facts/usage";
import { getLaunchPeaks } from "@/lib/features/agents";
import type { Filter } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";
import { compareText, groupBy } from "@/lib/util/collections";
import { getMoves, type PossibleMove } from "./moves";
import { type ClientInView, getClientsInView } from "./queries/clients";
import { savingIn, simulate } from "./simulate";

export interface TierRow extends Omit<PossibleMove, "usage"> {
  client: Pick<ClientInView, "name" | "label">;
  launches: number;
  /** Over the priced calls; null if there is none. */
  cost: number | null;
  lowerCost: number | null;
  saving: number | null;
  /** Launches whose context would not have fitted the lower model's window. */
  tooLarge: number;
  mechanical: boolean;
  /** Only the user knows which work needs no judgement: a reviewer also only reads. */
  recommended: boolean;
}

/** Each launched type, replayed on its cheaper model, the largest saving first. */
export function getTiers(db: Db, filter: Filter, settings: Settings): TierRow[] {
  return getClientsInView(db, filter)
    .flatMap((client) => tiersOf(db, client, settings))
    .sort((a, b) => (b.saving ?? 0) - (a.saving ?? 0) || compareText(a.agent, b.agent));
}

function tiersOf(db: Db, client: ClientInView, settings: Settings): TierRow[] {
  const peaks = groupBy(getLaunchPeaks(db, client.filter), ({ agent }) => agent);
  const moves = getMoves(db, client, settings).filter(({ agent }) => peaks.has(agent));
  if (moves.length === 0) return [];
  const scenarios = moves.map(({ agent, model }) => (model ? { model: [{ agent, model }] } : {}));
  const launched = { ...client.filter, agent: moves.map(({ agent }) => agent) };
  const { metered, outcomes } = simulate(db, launched, settings, scenarios);
  return moves.map(({ usage, ...move }, index) => {
    const [cost, outcome] = [knownAmount("cost", usage), outcomes[index]];
    const saving = move.model && outcome ? savingIn("cost", metered, outcome) : null;
    const window = (move.model ? contextWindowOf(move.model) : null) ?? Number.POSITIVE_INFINITY;
    const launches = peaks.get(move.agent) ?? [];
    const mechanical = settings.mechanicalAgents.includes(move.agent);
    return {
      ...move,
      client: { name: client.name, label: client.label },
      launches: launches.length,
      cost,
      lowerCost: saving === null ? null : usage.cost - saving,
      saving,
      tooLarge: launches.filter(({ peakContext }) => peakContext > window).length,
      mechanical,
      recommended: mechanical && move.edit !== null && (saving ?? 0) > 0,
    };
  });
}
