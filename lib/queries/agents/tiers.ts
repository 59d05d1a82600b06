import { and, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import { compareText, groupBy, sumBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import { contextWindowOf } from "@/lib/prices/pricer";
import { launchesWithin } from "./scope";

export interface TierRow {
  agent: string;
  launches: number;
  /** The most used first. `lowerModels` is empty where there is no tier below. */
  models: string[];
  lowerModels: string[];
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

/** What each type would cost one tier down, the largest saving first. Forks stay out: they run on their parent's model. */
export function getTiers(db: Db, filter: Filter, mechanicalAgents: readonly string[]): TierRow[] {
  const { agent, model, calls, unpricedCalls, cost, peakContext } = runs;
  const { lowerModel, lowerCost } = launches;
  const rows = db
    .select({ agent, model, calls, unpricedCalls, cost, peakContext, lowerModel, lowerCost })
    .from(runs)
    .crossJoin(launches)
    .where(and(launchesWithin(filter), eq(runs.role, "launch")))
    .all();
  return [...groupBy(rows, (row) => row.agent)]
    .map(([name, group]): TierRow => {
      const lowerModels = byUse(group.flatMap((row) => row.lowerModel ?? []));
      const [now, lower] = [sumBy(group, (row) => row.cost), sumBy(group, (row) => row.lowerCost)];
      const saving = lowerModels.length > 0 ? now - lower : null;
      const mechanical = mechanicalAgents.includes(name);
      return {
        agent: name,
        launches: group.length,
        models: byUse(group.map((row) => row.model)),
        lowerModels,
        cost: group.some((row) => row.calls > row.unpricedCalls) ? now : null,
        lowerCost: saving === null ? null : lower,
        saving,
        tooLarge: group.filter((row) => exceedsWindow(row.peakContext, row.lowerModel)).length,
        mechanical,
        recommended: mechanical && (saving ?? 0) > 0,
      };
    })
    .sort((a, b) => (b.saving ?? 0) - (a.saving ?? 0) || compareText(a.agent, b.agent));
}

function exceedsWindow(context: number, model: string | null): boolean {
  return model !== null && context > (contextWindowOf(model) ?? context);
}

function byUse(names: string[]): string[] {
  return [...groupBy(names, (name) => name)]
    .sort(([a, usesOfA], [b, usesOfB]) => usesOfB.length - usesOfA.length || compareText(a, b))
    .map(([name]) => name);
}
