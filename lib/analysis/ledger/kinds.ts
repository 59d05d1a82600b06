/** What can sit in a context, in the order in which charts stack it. */
export const CONTEXT_KINDS = [
  "prefix",
  "inherited",
  "summary",
  "request",
  "skill",
  "injected",
  "tool_result",
  "tool_call",
  "assistant",
  "thinking",
  "unexplained",
] as const;

/** Stored sheets follow this order: raise `DERIVED_VERSION` with any change. */
export const LEDGER_KINDS = [...CONTEXT_KINDS, "cache_miss", "output", "side_call"] as const;

export type ContextKind = (typeof CONTEXT_KINDS)[number];
export type LedgerKind = (typeof LEDGER_KINDS)[number];

export interface Charge {
  raw: number;
  weighted: number;
  cost: number;
}

/** The units that the ledger keeps. Billable tokens leave out the re-reading that it is about. */
export const CHARGE_UNITS = ["cost", "weighted", "raw"] as const satisfies (keyof Charge)[];
export type ChargeUnit = (typeof CHARGE_UNITS)[number];

export function noCharge(): Charge {
  return { raw: 0, weighted: 0, cost: 0 };
}

export function addCharge<Total extends Charge>(total: Total, more: Charge): Total {
  total.raw += more.raw;
  total.weighted += more.weighted;
  total.cost += more.cost;
  return total;
}

export function sumCharges(parts: readonly Charge[]): Charge {
  return parts.reduce(addCharge, noCharge());
}

export interface KindCharge extends Charge {
  kind: LedgerKind;
  /** Tokens counted once, as they entered. */
  entered: number;
}

/** Four figures for each kind, side by side, so that adding up a year of them takes milliseconds. */
export type Sheet = Float64Array;

const FIGURES = 4;

export function newSheet(): Sheet {
  return new Float64Array(LEDGER_KINDS.length * FIGURES);
}

/** `kind` is an index into `LEDGER_KINDS`. */
export function post(sheet: Sheet, kind: number, entered: number, raw: number, weighted: number, cost: number): void {
  const at = kind * FIGURES;
  sheet[at] = (sheet[at] ?? 0) + entered;
  sheet[at + 1] = (sheet[at + 1] ?? 0) + raw;
  sheet[at + 2] = (sheet[at + 2] ?? 0) + weighted;
  sheet[at + 3] = (sheet[at + 3] ?? 0) + cost;
}

export function addSheet(total: Sheet, more: Sheet): void {
  for (let index = 0; index < total.length; index++) total[index] = (total[index] ?? 0) + (more[index] ?? 0);
}

export function readSheet(sheet: Sheet): KindCharge[] {
  return LEDGER_KINDS.map((kind, index) => {
    const [entered = 0, raw = 0, weighted = 0, cost = 0] = sheet.subarray(index * FIGURES);
    return { kind, entered, raw, weighted, cost };
  });
}
