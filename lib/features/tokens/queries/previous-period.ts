import type { Db } from "@/db/connection";
import type { Filter } from "@/lib/query/filter";
import { getPartialWeeks } from "@/lib/query/partial-weeks";
import { addDays, type Day, dayNumber, weekOf } from "@/lib/util/days";

/**
 * The period of the same length before this one, or null where the archive does not hold all of it.
 * With `sameWeekdays` it goes back by whole weeks, so that a Monday to Wednesday meets a Monday to Wednesday.
 */
export function getPreviousPeriod(
  db: Db,
  filter: Filter & { from: Day; to: Day },
  { firstDay, sameWeekdays }: { firstDay: Day; sameWeekdays: boolean },
): { from: Day; to: Day } | null {
  const length = dayNumber(filter.to) - dayNumber(filter.from) + 1;
  const shift = sameWeekdays ? 7 * Math.ceil(length / 7) : length;
  const from = addDays(filter.from, -shift);
  const partial = getPartialWeeks(db, { ...filter, from: weekOf(from) });
  if (from < firstDay || partial(weekOf(from)) === "thinned") return null;
  return { from, to: addDays(filter.to, -shift) };
}
