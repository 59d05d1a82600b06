import type { Db } from "@/db/connection";
import { createPricer } from "@/lib/analysis/prices/pricer";
import { cheaperModel, haveOneMaker } from "@/lib/analysis/prices/tiers";
import { MAIN_AGENT } from "@/lib/analysis/session-types";
import { sumUsage, type Usage } from "@/lib/facts/usage";
import { getSpend } from "@/lib/query/spend";
import type { Settings } from "@/lib/settings/schema";
import { groupBy } from "@/lib/util/collections";
import type { ClientInView, Edit } from "./queries/clients";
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
  const spend = getSpend(db, client.filter, ["agent", "model"]).filter(({ calls }) => calls > 0);
  return [...groupBy(spend, ({ agent }) => agent)].map(([agent, uses]) => {
    const model = cheaperModel(uses, price);
    const models = uses.toSorted((a, b) => b.calls - a.calls).map((use) => use.model);
    return { agent, models, usage: sumUsage(uses), model, edit: model ? editToMove(client, agent, model) : null };
  });
}

/** Whether a client already runs that agent on a model of the same maker. */
export function canMove(db: Db, client: ClientInView, { agent, model }: Move): boolean {
  return getSpend(db, client.filter, ["agent", "model"]).some(
    (use) => use.agent === agent && haveOneMaker(use.model, model),
  );
}

export function editToMove({ controls }: ClientInView, agent: string, model: string): Edit | null {
  return agent === MAIN_AGENT ? controls.runMainOn(model) : controls.runAgentOn(agent, model);
}
