import { UNITS, type Unit } from "@/lib/facts/usage";
import { type Day, FIRST_DAY, isDayInRange, LAST_DAY } from "@/lib/util/days";
import { InputError } from "@/lib/util/input-error";
import { readWholeNumber } from "@/lib/util/numbers";

/** Each dimension's name in a URL and, after two dashes, on the command line. */
export const DIMENSION_PARAMS = {
  project: "project",
  agent: "agent",
  model: "model",
  client: "client",
  source: "source-name",
} as const;

export type Dimension = keyof typeof DIMENSION_PARAMS;
export const DIMENSIONS = Object.keys(DIMENSION_PARAMS) as Dimension[];

/** Which part of the archive a question is about. An empty list or a missing day leaves nothing out. */
export interface Filter extends Record<Dimension, string[]> {
  from: Day | null;
  /** Included. */
  to: Day | null;
  zone: string;
}

export function parseDay(name: string, text: string): Day {
  if (isDayInRange(text)) return text;
  throw new InputError("date", { name, text, first: FIRST_DAY, last: LAST_DAY });
}

export function parseFilter(params: URLSearchParams, zone: string): Filter {
  const day = (name: string): Day | null => {
    const text = params.get(name);
    return text ? parseDay(name, text) : null;
  };
  const filter: Filter = { ...everything(zone), from: day("from"), to: day("to") };
  if (filter.from && filter.to && filter.from > filter.to) {
    throw new InputError("order", { from: filter.from, to: filter.to });
  }
  for (const dimension of DIMENSIONS) filter[dimension] = params.getAll(DIMENSION_PARAMS[dimension]).filter(Boolean);
  return filter;
}

export function filterParams(filter: Filter): URLSearchParams {
  const params = new URLSearchParams();
  if (filter.from) params.set("from", filter.from);
  if (filter.to) params.set("to", filter.to);
  for (const dimension of DIMENSIONS) {
    for (const value of filter[dimension]) params.append(DIMENSION_PARAMS[dimension], value);
  }
  return params;
}

export function everything(zone: string): Filter {
  return { from: null, to: null, zone, project: [], agent: [], model: [], client: [], source: [] };
}

/** One of a parameter's allowed values, or `fallback` where it is absent. */
export function parseChoice<Choice extends string>(
  params: URLSearchParams,
  name: string,
  choices: readonly Choice[],
  fallback: Choice,
): Choice {
  const text = params.get(name);
  if (!text) return fallback;
  const choice = choices.find((candidate) => candidate === text);
  if (choice === undefined) throw new InputError("choice", { name, text, choices: choices.join(", ") });
  return choice;
}

/** A parameter that is a whole number within bounds, or null where it is absent. */
export function parseWholeNumber(params: URLSearchParams, name: string, min: number, max: number): number | null {
  const text = params.get(name);
  if (!text) return null;
  const number = readWholeNumber(text);
  if (number >= min && number <= max) return number;
  throw new InputError("number", { name, text, min, max });
}

export function parseUnit(params: URLSearchParams, fallback: Unit = "billable"): Unit {
  return parseChoice(params, "unit", UNITS, fallback);
}
