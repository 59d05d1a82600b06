import { parseDay } from "@/lib/query/filter";
import type { Day } from "@/lib/util/days";
import { InputError } from "@/lib/util/input-error";
import type { Pair } from "./study";

export const SET_KEYS = ["a", "b"] as const;
export type SetKey = (typeof SET_KEYS)[number];

/** Every parameter that chooses the two sets. */
export const SET_PARAMS = SET_KEYS.flatMap((key) => [
  key,
  ...["label", "branch", "from", "to"].map((part) => `${key}-${part}`),
]);

/** Which sessions make a set: some ids, or else all that fit the rest. */
export interface SetChoice {
  key: SetKey;
  ids: string[];
  label: string | null;
  branch: string | null;
  from: Day | null;
  to: Day | null;
}

export function isDescribed({ label, branch, from, to }: SetChoice): boolean {
  return Boolean(label || branch || from || to);
}

export function isGiven(choice: SetChoice): boolean {
  return choice.ids.length > 0 || isDescribed(choice);
}

export function parseSetChoices(params: URLSearchParams): Pair<SetChoice> {
  return [parseSetChoice(params, "a"), parseSetChoice(params, "b")];
}

function parseSetChoice(params: URLSearchParams, key: SetKey): SetChoice {
  const text = (part: string): string | null => params.get(`${key}-${part}`) || null;
  const day = (part: string): Day | null => {
    const given = text(part);
    return given && parseDay(`${key}-${part}`, given);
  };
  const [ids, from, to] = [[...new Set(params.getAll(key).filter(Boolean))], day("from"), day("to")];
  if (from && to && from > to) throw new InputError("order", { from, to });
  const choice = { key, ids, label: text("label"), branch: text("branch"), from, to };
  if (ids.length > 0 && isDescribed(choice)) throw new InputError("twoWays", { set: key.toUpperCase() });
  return choice;
}
