import type { Db } from "@/db/connection";
import { type LeverName, type Levers, pulledLevers } from "@/lib/analysis/replay/levers";
import type { Outcome } from "@/lib/analysis/replay/replay";
import type { Filter } from "@/lib/filter";
import type { Settings } from "@/lib/settings/schema";
import { type Simulation, simulate } from "./simulate";

export interface Receipt extends Omit<Simulation, "outcomes"> {
  levers: Levers;
  alone: { lever: LeverName; outcome: Outcome }[];
  /** From a single replay, so that what two levers both save counts once. */
  together: Outcome;
}

export function getReceipt(db: Db, filter: Filter, settings: Settings, levers: Levers): Receipt {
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
