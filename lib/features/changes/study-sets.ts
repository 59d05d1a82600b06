import type { Db } from "@/db/connection";
import type { Unit } from "@/lib/facts/usage";
import { everything } from "@/lib/query/filter";
import { InputError } from "@/lib/util/input-error";
import { getPickedSessions, type PickedSession } from "./queries/picked-sessions";
import { getSample } from "./queries/samples";
import { type Pair, Study } from "./study";

export interface SetStudy {
  sets: Pair<PickedSession[]>;
  study: Study;
}

/** Compares the sessions named by the parameters `a` and `b`, whole, whatever the filter. */
export function studySets(db: Db, params: URLSearchParams, zone: string, unit: Unit): SetStudy {
  const idsOf = (name: string): string[] => [...new Set(params.getAll(name).filter(Boolean))];
  const [a, b] = [idsOf("a"), idsOf("b")];
  const sets = [getPickedSessions(db, a), getPickedSessions(db, b)] as const;
  const found = new Set(sets.flat().map(({ id }) => id));
  const unknown = [...a, ...b].find((id) => !found.has(id));
  if (unknown) throw new InputError("noSession", { session: unknown });
  const shared = sets[0].find(({ id }) => b.includes(id));
  if (shared) throw new InputError("bothSets", { session: shared.title || shared.id });
  const sides = [
    { ...everything(zone), sessions: a },
    { ...everything(zone), sessions: b },
  ] as const;
  return { sets, study: new Study(sides, (side, metric) => getSample(db, side, metric, unit)) };
}
