import type { Db } from "@/db/connection";
import { createPricer } from "@/lib/analysis/prices/pricer";
import { cheaperModel, haveOneMaker } from "@/lib/analysis/prices/tiers";
import { MAIN_AGENT } from "@/lib/analysis/session-types";
import { sumUsage, type Usage } from "@/lib/facts/usage";
import type { Settings } from "@/lib/settings/schema";
import { compareText, groupBy } from "@/lib/util/collections";
import type { ClientInView, Edit } from "./queries/clients";
import { getModelUse } from "./queries/model-use";
import type { Move } from "./replay/levers";

/** What an agent type of one client ran on, and the one model to which all of it could move. */
export interface PossibleMove {
  agent: string;
  /** The most used first. */
  models: string[];
  usage: Usage;
  model: string | null;
  /** Null where the client cannot be told to. */
  edit: Edit | null;
}

export function getMoves(db: Db, client: ClientInView, settings: Settings): PossibleMove[] {
  const price = createPricer(settings.prices);
  const byAgent = [...groupBy(getModelUse(db, client.filter), ({ agent }) => agent)];
  return byAgent
    .sort(([a], [b]) => compareText(a, b))
    .map(([agent, days]) => {
      const uses = Array.from(
        groupBy(days, ({ model }) => model),
        ([model, own]) => ({ model, ...sumUsage(own) }),
      ).sort((a, b) => b.calls - a.calls || compareText(a.model, b.model));
      const model = cheaperModel(uses, price);
      const models = uses.map((use) => use.model);
      return { agent, models, usage: sumUsage(uses), model, edit: model ? editToMove(client, agent, model) : null };
    });
}

/** Whether a client already runs that agent on a model of the same maker. */
export function canMove(db: Db, client: ClientInView, { agent, model }: Move): boolean {
  const used = new Set(getModelUse(db, client.filter).flatMap((use) => (use.agent === agent ? use.model : [])));
  return [...used].some((other) => haveOneMaker(other, model));
}

export function editToMove({ controls }: ClientInView, agent: string, model: string): Edit | null {
  return agent === MAIN_AGENT ? controls.runMainOn(model) : controls.runAgentOn(agent, model);
}
