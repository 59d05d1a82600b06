import type { Db } from "@/db/connection";
import type { Filter } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";
import { canMove } from "./moves";
import { getClientsInView } from "./queries/clients";
import { type LeverName, type Levers, type Move, pulledLevers } from "./replay/levers";
import type { Outcome } from "./replay/replay";
import { type Simulation, simulate } from "./simulate";

export interface Receipt extends Omit<Simulation, "outcomes"> {
  levers: Levers;
  alone: { lever: LeverName; outcome: Outcome }[];
  /** From a single replay, so that what two levers both save counts once. */
  together: Outcome;
}

export function getReceipt(db: Db, filter: Filter, settings: Settings, asked: Levers): Receipt {
  const levers = { ...asked, model: asked.model?.map((move) => ({ ...move, clients: clientsFor(db, filter, move) })) };
  const names = pulledLevers(levers);
  const scenarios = [...names.map((name) => ({ [name]: levers[name] })), ...(names.length !== 1 ? [levers] : [])];
  const { outcomes, ...simulation } = simulate(db, filter, settings, scenarios);
  return {
    ...simulation,
    levers,
    alone: names.map((lever, index) => ({ lever, outcome: outcomes[index] as Outcome })),
    together: outcomes.at(-1) as Outcome,
  };
}

/** Every client has a `main`, but a model is meant for those that run its maker's. If none does, it is tried on all. */
function clientsFor(db: Db, filter: Filter, move: Move): string[] | undefined {
  const able = getClientsInView(db, filter).filter((client) => canMove(db, client, move));
  return able.length > 0 ? able.map(({ name }) => name) : undefined;
}
