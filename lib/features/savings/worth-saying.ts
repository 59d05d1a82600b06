import type { Db } from "@/db/connection";
import type { Filter } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";
import { addDays, type Day } from "@/lib/util/days";
import type { Levers } from "./replay/levers";
import { MONTH_DAYS, type SavingUnit, savingIn, simulate } from "./simulate";

/** An action takes the reader's time. A dollar buys about this many weighted tokens. */
const LEAST_A_MONTH: Record<SavingUnit, number> = { cost: 1, weighted: 250_000 };
const LEAST_SHARE = 0.001;
/** Of the least saving: a smaller loss in another month is noise. */
const TOLERATED_LOSS = 0.25;
const EARLIER_MONTHS = 5;

/** `lucky` is what its best conversation gave of the saving: one accident is no habit. */
export function isWorthSaying(unit: SavingUnit, saving: number, lucky: number, scale: Scale): boolean {
  return saving >= LEAST_SHARE * scale.spend && (saving - lucky) * scale.perMonth >= LEAST_A_MONTH[unit];
}

export interface Scale {
  spend: number;
  perMonth: number;
}

/** Those of the levers that would have lost money in one of the months before the filter's first day. */
export function findLosers(
  db: Db,
  filter: Filter & { from: Day },
  settings: Settings,
  unit: SavingUnit,
  candidates: readonly Levers[],
): Set<Levers> {
  const losers = new Set<Levers>();
  // The others only take tokens away.
  const risky = candidates.filter(({ compact, cache, model }) => compact || cache || model);
  for (let month = 0; month < EARLIER_MONTHS && losers.size < risky.length; month++) {
    const to = addDays(filter.from, -1 - month * MONTH_DAYS);
    const open = risky.filter((levers) => !losers.has(levers));
    const { metered, outcomes } = simulate(db, { ...filter, from: addDays(to, 1 - MONTH_DAYS), to }, settings, open);
    outcomes.forEach((outcome, index) => {
      if (savingIn(unit, metered, outcome) < -TOLERATED_LOSS * LEAST_A_MONTH[unit]) losers.add(open[index] as Levers);
    });
  }
  return losers;
}
