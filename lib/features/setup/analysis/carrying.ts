import { tokenCharge } from "@/lib/analysis/ledger/charges";
import type { Charge } from "@/lib/analysis/ledger/kinds";
import type { LedgerStep } from "@/lib/analysis/ledger/step";
import type { Run, Step } from "@/lib/analysis/session-types";
import { sumBy } from "@/lib/util/collections";
import type { Listing } from "./listing-types";

/** Each shrinking of a context leaves a part of a listing. Following those for ever would take quadratic time. */
const MIN_SHARE = 0.01;

/** The run's measured rate, lowered where its listings would otherwise outweigh its first prompt. */
export function tokensPerCharIn(run: Run, listings: readonly Listing[]): number {
  const opening = sumBy(listings, ({ step, items }) => (step === 0 ? sumBy(items, ({ chars }) => chars) : 0));
  return Math.min(1 / run.ledger.charsPerToken, (run.steps[0]?.call.context || Infinity) / opening);
}

/**
 * Reports what each call charged one token of a listing, and the share of the listing that it was still sent.
 * As in the ledger, what a context starts with outlasts a compaction, and what came later does not.
 */
export function carry(
  run: Run,
  listing: Listing,
  all: readonly Listing[],
  report: (step: Step, charge: Charge, share: number) => void,
): void {
  const isPrefix = listing.step === 0 || listing.areSchemas || run.steps[listing.step]?.afterCompaction;
  const end = replacedAt(run, listing, all);
  let share = 1;
  for (let index = listing.step; index < end; index++) {
    const step = run.steps[index] as Step;
    const rates = run.ledger.steps[index] as LedgerStep;
    const isNew = index === listing.step;
    if (!isNew && !isPrefix) share *= step.afterCompaction ? 0 : rates.surviving;
    if (share < MIN_SHARE) return;
    report(step, tokenCharge(rates, isNew ? "entering" : "carried"), share);
  }
}

/** Where a list is sent again after a compaction, the new one takes over. Otherwise both stay in the context. */
function replacedAt(run: Run, { kind, step, areSchemas }: Listing, all: readonly Listing[]): number {
  const successor = all.find(
    (other) =>
      other.kind === kind &&
      other.areSchemas === areSchemas &&
      other.step > step &&
      (areSchemas || run.steps[other.step]?.afterCompaction),
  );
  return successor?.step ?? run.steps.length;
}
