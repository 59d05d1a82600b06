import { UNITS, type Unit } from "@/lib/facts/usage";
import { type Day, FIRST_DAY, isDayInRange, LAST_DAY } from "@/lib/util/days";
import { InputError } from "@/lib/util/input-error";
import { readWholeNumber } from "@/lib/util/numbers";

/** What a name can belong to, each within the one before. */
const LEVELS = ["account", "session", "run", "call"] as const;
type Level = (typeof LEVELS)[number];

/**
 * What a total can be split by. The URL, the command's options, the SQL, the menus and the breakdowns follow from here,
 * and the compiler asks for the rest: a column of `runs`, a label, and for a call's, a column of `filteredColumns`.
 * `param` is its name in a URL and, after two dashes, on the command line.
 */
const DECLARED = {
  project: { level: "session", param: "project" },
  job: { level: "session", param: "job" },
  agent: { level: "run", param: "agent" },
  model: { level: "call", param: "model" },
  branch: { level: "call", param: "branch" },
  client: { level: "account", param: "client" },
  source: { level: "account", param: "source-name" },
} as const satisfies Record<string, { level: Level; param: string }>;

/** A session can have several labels, so they narrow a filter, but split no total as a dimension does. */
const CRITERION_TABLE = { ...DECLARED, label: { level: "session", param: "label" } } as const;

/** The name under which a dimension lists what it does not apply to. */
export const NONE = "(none)";

export type Dimension = keyof typeof DECLARED;
export const DIMENSIONS = Object.keys(DECLARED) as Dimension[];

export type Criterion = keyof typeof CRITERION_TABLE;
export const CRITERIA = Object.keys(CRITERION_TABLE) as Criterion[];

/** These can change within a run, so every derived row has its own. A run has those of most of its calls. */
export type CallDimension = {
  [Name in Dimension]: (typeof DECLARED)[Name]["level"] extends "call" ? Name : never;
}[Dimension];
export const CALL_DIMENSIONS = dimensionsWithin("run") as CallDimension[];

export function levelOf(criterion: Criterion): Level {
  return CRITERION_TABLE[criterion].level;
}

/** Those that can keep a part of an account, a session or a run, and leave out the rest of it. */
function dimensionsWithin(level: Level): Criterion[] {
  return CRITERIA.filter((dimension) => LEVELS.indexOf(levelOf(dimension)) > LEVELS.indexOf(level));
}

export function byDimension<Name extends Criterion, Value>(
  dimensions: readonly Name[],
  make: (dimension: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(dimensions.map((dimension) => [dimension, make(dimension)])) as Record<Name, Value>;
}

export const DIMENSION_PARAMS = byDimension(CRITERIA, (criterion) => CRITERION_TABLE[criterion].param);

/** Which part of the archive a question is about. An empty list or a missing day leaves nothing out. */
export interface Filter extends Record<Criterion, string[]> {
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
  for (const dimension of CRITERIA) filter[dimension] = params.getAll(DIMENSION_PARAMS[dimension]).filter(Boolean);
  return filter;
}

export function filterParams(filter: Filter): URLSearchParams {
  const params = new URLSearchParams();
  if (filter.from) params.set("from", filter.from);
  if (filter.to) params.set("to", filter.to);
  for (const dimension of CRITERIA) {
    for (const value of filter[dimension]) params.append(DIMENSION_PARAMS[dimension], value);
  }
  return params;
}

export function everything(zone: string): Filter {
  return { from: null, to: null, zone, ...byDimension(CRITERIA, () => []) };
}

/** The same filter, keeping whole accounts, sessions or runs. */
export function widenTo<Asked extends Filter>(level: Level, filter: Asked): Asked {
  return { ...filter, ...byDimension(dimensionsWithin(level), () => []) };
}

/** Whether a filter can keep only a part of an account, a session or a run. */
export function cutsInto(level: Level, filter: Filter): boolean {
  return dimensionsWithin(level).some((dimension) => filter[dimension].length > 0);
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
