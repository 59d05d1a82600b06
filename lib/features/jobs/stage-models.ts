import type { Db } from "@/db/connection";
import { createPricer } from "@/lib/analysis/prices/pricer";
import { cheaperModel } from "@/lib/analysis/prices/tiers";
import { sumUsage, type Usage } from "@/lib/facts/usage";
import { savingIn, simulate } from "@/lib/features/savings";
import type { Filter } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";
import { groupBy, sumBy } from "@/lib/util/collections";
import { getJobRuns, type JobRun } from "./queries";
import { type Stage, stagesOf } from "./stages";

export interface StageModel extends Usage {
  stage: Stage["name"];
  /** The job's runs that had it. */
  runs: number;
  launches: number;
  /** The most used first. */
  models: string[];
  /** Both are null where nothing is cheaper. The cost is that of the calls that have a price. */
  lowerModel: string | null;
  lowerCost: number | null;
}

/** The stages of one job's runs, in the order of its latest full run. */
export function stagesOfRuns(runs: readonly JobRun[]): Stage[] {
  const ordered = runs.toSorted((a, b) => Number(b.outcome === "ok") - Number(a.outcome === "ok"));
  return stagesOf(ordered.flatMap(({ work }) => work));
}

/** Each stage of one job, replayed on the model one tier down. */
export function getStageModels(
  db: Db,
  filter: Filter,
  settings: Settings,
  runs = getJobRuns(db, filter),
): StageModel[] {
  const price = createPricer(settings.prices);
  return stagesOfRuns(runs).map(({ name, work }) => {
    const uses = [...groupBy(work, ({ model }) => model)]
      .map(([model, own]) => ({ model, calls: sumBy(own, ({ calls }) => calls) }))
      .sort((a, b) => b.calls - a.calls);
    const [usage, ids, lowerModel] = [sumUsage(work), new Set(work.map(({ id }) => id)), cheaperModel(uses, price)];
    const savingOn = (model: string): number => {
      const moves = [...new Set(work.map(({ agent }) => agent))].map((agent) => ({ agent, model }));
      const { metered, outcomes } = simulate(
        db,
        { ...filter, from: null, to: null },
        settings,
        [{ model: moves }],
        ids,
      );
      return savingIn("cost", metered, outcomes[0] ?? metered);
    };
    return {
      ...usage,
      stage: name,
      runs: new Set(work.map(({ session }) => session)).size,
      launches: ids.size,
      models: uses.map(({ model }) => model),
      lowerModel,
      lowerCost: lowerModel ? usage.cost - savingOn(lowerModel) : null,
    };
  });
}
