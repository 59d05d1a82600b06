import type { Db } from "@/db/connection";
import type { Unit } from "@/lib/facts/usage";
import { everything, type Filter } from "@/lib/query/filter";
import { InputError } from "@/lib/util/input-error";
import { getPickedSessions, getSessionsFitting, type PickedSession } from "./queries/picked-sessions";
import { getSample } from "./queries/samples";
import { isDescribed, type SetChoice } from "./set-choice";
import { type Pair, Study } from "./study";

export interface SetStudy {
  sets: Pair<PickedSession[]>;
  /** How many sessions fit both sets, and so are in neither. */
  leftOut: number;
  study: Study;
}

/** Compares two sets of whole sessions. The filter narrows a set that is described, and not one of ids. */
export function studySets(db: Db, choices: Pair<SetChoice>, filter: Filter, unit: Unit): SetStudy {
  const [a, b] = [membersOf(db, choices[0], filter), membersOf(db, choices[1], filter)];
  const inB = new Set(b.map(({ id }) => id));
  const shared = a.filter(({ id }) => inB.has(id));
  if (shared[0] && !choices.some(isDescribed)) {
    throw new InputError("bothSets", { session: shared[0].title || shared[0].id });
  }
  const inBoth = new Set(shared.map(({ id }) => id));
  const own = (set: PickedSession[]): PickedSession[] => set.filter(({ id }) => !inBoth.has(id));
  const sets = [own(a), own(b)] as const;
  const sides = [
    { ...everything(filter.zone), sessions: sets[0].map(({ id }) => id) },
    { ...everything(filter.zone), sessions: sets[1].map(({ id }) => id) },
  ] as const;
  return { sets, leftOut: inBoth.size, study: new Study(sides, (side, metric) => getSample(db, side, metric, unit)) };
}

function membersOf(db: Db, choice: SetChoice, filter: Filter): PickedSession[] {
  const { ids, label, branch, from, to } = choice;
  if (isDescribed(choice)) {
    const own = { ...everything(filter.zone), from, to, label: label ? [label] : [], branch: branch ? [branch] : [] };
    // A session that died before its first call counts nowhere else, but here it can be a failure.
    return getPickedSessions(db, getSessionsFitting(db, [filter, own])).filter(({ calls, mark }) => calls > 0 || mark);
  }
  const members = getPickedSessions(db, ids);
  const unknown = ids.find((id) => !members.some((member) => member.id === id));
  if (unknown) throw new InputError("noSession", { session: unknown });
  return members;
}
