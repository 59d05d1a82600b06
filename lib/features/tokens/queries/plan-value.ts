import type { Db } from "@/db/connection";
import { sumUsage, type Usage } from "@/lib/facts/usage";
import { getDaySpend } from "@/lib/query/cache/day-spend";
import { getSpan } from "@/lib/query/calendar";
import { cutsInto, everything, type Filter } from "@/lib/query/filter";
import { inDollars, planPriceOf } from "@/lib/settings/money";
import type { Settings } from "@/lib/settings/schema";
import { groupBy, sumBy } from "@/lib/util/collections";
import { type Day, dayNumber, daysBetween, earlierDay, endOfMonth, laterDay, monthOf } from "@/lib/util/days";

export interface PlanValue {
  client: string;
  monthly: number;
  /** The filter's days, from the client's first call and up to today. */
  from: Day;
  to: Day;
  /** The plan's price for those days. */
  paid: number;
  usage: Usage;
}

function shareOfMonth(day: Day): number {
  return 1 / (dayNumber(endOfMonth(day)) - dayNumber(monthOf(day)) + 1);
}

/**
 * Each plan's price beside the list price of the calls that it covered. A plan pays for one whole account, so there is
 * no answer for a part of one, such as a project, nor for several sources together.
 */
export function getPlanValues(
  db: Db,
  filter: Filter & { from: Day; to: Day },
  settings: Pick<Settings, "planPrices" | "currency">,
  today: Day,
): PlanValue[] {
  if (Object.keys(settings.planPrices).length === 0 || cutsInto("account", filter)) return [];
  const to = earlierDay(filter.to, today);
  const spend = getDaySpend(db, { ...filter, to }).filter(({ calls }) => calls > 0);
  return [...groupBy(spend, ({ client }) => client)].flatMap(([client, own]): PlanValue[] => {
    const price = planPriceOf(settings, client);
    const [usage, source] = [sumUsage(own), [...new Set(own.map((row) => row.source))]];
    if (!price || usage.cost === 0 || source.length > 1) return [];
    const monthly = inDollars(price, settings.currency);
    const first = getSpan(db, { ...everything(filter.zone), client: [client], source })?.first;
    const from = laterDay(filter.from, first ?? filter.from);
    return [{ client, monthly, from, to, paid: monthly * sumBy(daysBetween(from, to), shareOfMonth), usage }];
  });
}
