import type { Db } from "@/db/connection";
import type { Charge } from "@/lib/analysis/ledger/kinds";
import { billableOf, rawOf, UNITS, type Unit, type Usage, weightedOf } from "@/lib/facts/usage";
import type { Settings } from "@/lib/settings/schema";
import { InputError } from "@/lib/util/input-error";
import { mapped, onceInARow } from "@/lib/util/sequences";
import type { Filter } from "./filter";

/** Null is unknown. */
export type Cell = string | number | boolean | null;

export interface Table {
  columns: string[];
  /** To be read once, within the transaction that ran the report: they may come from SQLite one by one. */
  rows: Iterable<Cell[]>;
  /** The columns that hold a time. */
  instants?: string[];
  /** For the terminal, where no rows could be misread. */
  whyEmpty?: string;
}

export interface ReportContext {
  db: Db;
  filter: Filter;
  settings: Settings;
  /** The query's parameters or the command's options, for a report that takes more than a filter. */
  params: URLSearchParams;
}

export type Report = (context: ReportContext) => Table;

/** An option of `tokentab report`, and a query parameter of the same name. */
export interface Parameter {
  description: string;
  /** Its choices, or a word for what it takes. */
  value: string | readonly string[];
  repeats?: boolean;
}

export interface ReportDeclaration {
  run: Report;
  /** One line: what a row stands for, and what it tells. */
  description: string;
  /** All that `run` reads beside the filter. */
  params?: Record<string, Parameter>;
  /** Writes the rows that no import brings. A command calls it first; a server keeps them fresh by itself. */
  refresh?: (context: ReportContext) => void;
}

/** By name. */
export type Reports = Record<string, ReportDeclaration>;

export function reportAmong<Entry>(reports: Record<string, Entry>, name: string): Entry {
  if (Object.hasOwn(reports, name)) return reports[name] as Entry;
  throw new InputError("noReport", { text: name, choices: Object.keys(reports).join(", ") });
}

export const UNIT_PARAM: Parameter = { value: UNITS, description: "of sizes and rankings" };

type Column<Row> = ((row: Row) => Cell) & { isInstant?: true };

export type Columns<Row> = Record<string, Column<Row>>;

type FieldColumns<Name extends string> = Record<Name, (row: Record<Name, Cell>) => Cell>;

/** Columns that give a row's own fields, under the same names. */
export function fields<Name extends string>(...names: Name[]): FieldColumns<Name> {
  return Object.fromEntries(names.map((name) => [name, (row: Record<Name, Cell>) => row[name]])) as FieldColumns<Name>;
}

export function tableOf<Row>(rows: Iterable<Row>, columns: Columns<Row>): Table {
  const cells = Object.values(columns);
  const names = Object.keys(columns);
  return {
    columns: names,
    rows: mapped(rows, (row) => cells.map((cell) => cell(row))),
    instants: names.filter((name) => columns[name]?.isInstant),
  };
}

/** A sum that falls on a half must round up, whatever error the order of its terms has left in it. */
const NUDGE = 1e-4;

export function rounded(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals + NUDGE) / 10 ** decimals;
}

/** To six decimals, or unknown. */
export function figure(value: number | null | undefined): number | null {
  return value == null ? null : rounded(value, 6);
}

export function whole(value: number | null | undefined): number | null {
  return typeof value === "number" ? Math.round(value) : null;
}

/** A column of times, in ISO 8601 and UTC, or unknown. */
export function instant<Row>(timeOf: (row: Row) => number | null | undefined): Column<Row> {
  const write = onceInARow((at?: number | null): Cell => (at ? new Date(at).toISOString() : null));
  return Object.assign((row: Row) => write(timeOf(row)), { isInstant: true } as const);
}

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

export function dollars(cost: number): number {
  return rounded(cost, 6);
}

/** A column for each of some units, each named once. */
export function columnsIn<Row>(
  units: Unit[],
  prefix: string,
  amountOf: (row: Row, unit: Unit) => number | null,
): Columns<Row> {
  return Object.fromEntries(
    units.map((unit) => [`${prefix}_${unit === "cost" ? "cost_usd" : unit}`, (row) => figure(amountOf(row, unit))]),
  );
}

export const USAGE_COLUMNS: Columns<Usage> = {
  calls: (row) => row.calls,
  input: (row) => row.input,
  cache_write: (row) => row.cacheWrite,
  cache_write_1h: (row) => row.cacheWrite1h,
  cache_read: (row) => row.cacheRead,
  output: (row) => row.output,
  billable: billableOf,
  raw: rawOf,
  weighted: (row) => rounded(weightedOf(row), 2),
  cost_usd: (row) => dollars(row.cost),
  unpriced_calls: (row) => row.unpricedCalls,
  unproven_calls: (row) => row.unprovenCalls,
};

export const ACTIVITY_COLUMNS: Columns<{ requests: number; scriptedRequests: number; launches: number }> = {
  requests: (row) => row.requests,
  scripted_requests: (row) => row.scriptedRequests,
  launches: (row) => row.launches,
};

/** The ledger's shares are fractions of tokens. They keep enough decimals to add up. */
export const CHARGE_COLUMNS: Columns<Charge> = {
  raw: (row) => rounded(row.raw, 2),
  weighted: (row) => rounded(row.weighted, 2),
  cost_usd: (row) => rounded(row.cost, 8),
};
