import { type Charge, type KindCharge, type LedgerKind, sumCharges } from "@/lib/analysis/ledger/kinds";

/** What can make a part of the input smaller: a hook on tools' output, only configuration, or neither. */
const REACHES = ["hook", "configuration", "neither"] as const;
export type Reach = (typeof REACHES)[number];

function reachOf(kind: LedgerKind): Reach | null {
  if (kind === "output" || kind === "side_call") return null;
  if (kind === "tool_result") return "hook";
  return kind === "prefix" ? "configuration" : "neither";
}

/** The input of ordinary calls, in the order of `REACHES`. */
export function inputByReach(kinds: readonly KindCharge[]): (Charge & { reach: Reach })[] {
  return REACHES.map((reach) => ({ reach, ...sumCharges(kinds.filter(({ kind }) => reachOf(kind) === reach)) }));
}
