import type { Db } from "@/db/connection";
import { getSpan } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { getPartialWeeks } from "@/lib/query/partial-weeks";
import { axisEnds } from "@/lib/query/periods";
import type { Rules } from "@/lib/settings/schema";
import { groupBy } from "@/lib/util/collections";
import { type Day, weeksBetween } from "@/lib/util/days";
import { type Breach, type BreachTotal, type RuleName, rulesInForce, sumBreaches } from "../breach";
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
