import type { Db } from "@/db/connection";
import { groupBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import { type Breach, type BreachTotal, type RuleName, rulesInForce, sumBreaches } from "@/lib/rules/breach";
import type { Rules } from "@/lib/settings/schema";
import { type Day, weeksBetween } from "@/lib/time/days";
import { getSpan } from "../calendar";
import { axisEnds } from "../daily";
import { getPartialWeeks } from "../partial-weeks";
import { getBreaches } from "./breaches";

export interface BreachWeek extends BreachTotal {
  week: Day;
  rule: RuleName;
  partial: boolean;
}

/** A row for each week and each rule in force, idle weeks included. A caller that has the breaches can pass them. */
export function getWeeklyBreaches(
  db: Db,
  filter: Filter,
  rules: Rules,
  breaches: readonly Breach[] = getBreaches(db, filter, rules),
): BreachWeek[] {
  const span = getSpan(db, filter);
  const ends = axisEnds(filter, span?.first, span?.last);
  if (!ends) return [];
  const partial = getPartialWeeks(db, filter);
  const grouped = groupBy(breaches, ({ week, rule }) => `${week} ${rule}`);
  return weeksBetween(...ends).flatMap((week) =>
    rulesInForce(rules).map((rule) => ({
      week,
      rule,
      partial: partial(week) !== null,
      ...sumBreaches(grouped.get(`${week} ${rule}`) ?? []),
    })),
  );
}
