import { and, gte } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import type { Unit } from "@/lib/facts/usage";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { everything, type Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { usageTotals } from "@/lib/query/sums";
import { maxBy } from "@/lib/util/collections";
import { DAY_MS } from "@/lib/util/days";
import { SLOT_MS, slotOf } from "@/lib/util/zones";
import { periodsOf } from "../pace";
import { estimatePercentWorth, type PercentWorth } from "../percent-worth";
import { getReadings, type WindowKey } from "./readings";

/** Plans and their limits change, so older readings say little. */
const DAYS_OF_READINGS = 28;
const WEEK_MINUTES = 7 * 24 * 60;

type AccountWindow = Omit<WindowKey, "name"> & { name?: string };

/** Null where the readings are too few. Without a name, it is for the plan's main limit of that length. */
export const getPercentWorth = cachedUntilChanged(
  (db: Db, window: AccountWindow, now: number, unit: Unit): PercentWorth | null => {
    const account = { ...everything("UTC"), client: [window.client], source: [window.source] };
    const since = now - DAYS_OF_READINGS * DAY_MS;
    // Codex has reported its windows as 299 and 10,079 minutes.
    const sameLength = getReadings(db, account, { from: since, to: now }).filter(
      ({ key }) => Math.abs(key.windowMinutes - window.windowMinutes) <= 1,
    );
    const main = maxBy(sameLength, ({ readings }) => readings.length);
    // A second limit covers only some models, and no reading says which.
    if (!main || (window.name ?? main.key.name) !== main.key.name) return null;
    const slots = db
      .select({ at: spend.at, ...usageTotals(spend) })
      .from(runs)
      .crossJoin(spend)
      .where(and(gte(runs.toAt, since), rowsWithin(spend, account), gte(spend.at, since)))
      .groupBy(spend.at)
      .all();
    return estimatePercentWorth(periodsOf(main.readings, main.key.windowMinutes), slots, unit);
  },
);

/** Null unless all the calls in view are of one account. A page asks for each of its savings. */
const getOnlyAccount = cachedUntilChanged((db: Db, filter: Filter): Pick<WindowKey, "client" | "source"> | null => {
  const [first, ...others] = getDaySpend(db, filter).filter(({ calls }) => calls > 0);
  if (!first || others.some((row) => row.client !== first.client || row.source !== first.source)) return null;
  return { client: first.client, source: first.source };
});

/** The least and the most that a whole weekly window has held, by estimate. Null for several accounts. */
export function getWeeklyAllowance(
  db: Db,
  filter: Filter,
  now: number,
  unit: Unit,
): Pick<PercentWorth, "lowest" | "highest"> | null {
  const account = getOnlyAccount(db, filter);
  if (!account) return null;
  // The same instant for each of a page's savings, so that they share one answer.
  const worth = getPercentWorth(db, { ...account, windowMinutes: WEEK_MINUTES }, slotOf(now) + SLOT_MS, unit);
  return worth && { lowest: worth.lowest * 100, highest: worth.highest * 100 };
}
