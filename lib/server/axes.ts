import { getPartialWeeks } from "@/lib/query/partial-weeks";
import { type Day, daysBetween, earlierDay, laterDay, weeksBetween } from "@/lib/util/days";
import type { Page } from "./page";

/** An address can ask for a century, so an axis stops where the archive does. */
function endsOf({ filter, span }: Page): [first: Day, last: Day] {
  const { from, to } = span ?? filter;
  return [laterDay(filter.from, from), earlierDay(filter.to, to)];
}

/** The props that put the filter's weeks on a time chart. */
export function weekAxis(page: Page): { grain: "week"; days: Day[]; partial: boolean[] } {
  const days = weeksBetween(...endsOf(page));
  const partial = getPartialWeeks(page.db, page.filter);
  return { grain: "week", days, partial: days.map((week) => partial(week) !== null) };
}

export function daysOnAxis(page: Page): Day[] {
  return daysBetween(...endsOf(page));
}
