import { type DaySpend, getDaySpend } from "@/lib/query/cache/day-spend";
import { type DayRow, getDaily, getWeekly, type Period, type WeekRow } from "@/lib/query/periods";
import { type Spend, sumSpend } from "@/lib/query/spend";
import type { Page } from "@/lib/server/page";
import { addDays, type Day, laterDay, weekOf } from "@/lib/util/days";
import { today } from "@/lib/util/zones";
import type { View } from "./view";

/** What the sections share, read once. */
export interface Tab {
  page: Page;
  view: View;
  spend: DaySpend[];
  total: Spend;
  /** Only where the view shows days. */
  daily: DayRow[];
  weekly: WeekRow[];
  /** Those that a sentence may rest on: not partial, and not under way when the archive begins. */
  wholeWeeks: WeekRow[];
  /** Days or weeks, whichever the reader chose. */
  periods: Period[];
  /** The props that put `periods` on a time chart. */
  axis: { grain: View["grain"]; days: Day[]; partial: boolean[] };
}

/** Idle days stay on the axis, but not whole years before the first call. */
const LONGEST_LEAD_IN_DAYS = 365;

/** The tab counts the requests that its links open. */
function withRequestsInvolved<Row extends Period>(period: Row): Row {
  return Object.assign(period, period.involved);
}

export function readTab(page: Page, view: View): Tab {
  const earliest = weekOf(addDays(page.span?.from ?? page.filter.from, -LONGEST_LEAD_IN_DAYS));
  const filter = { ...page.filter, from: laterDay(page.filter.from, earliest) };
  const spend = getDaySpend(page.db, filter);
  const daily =
    view.grain === "day" || view.layout === "days" ? getDaily(page.db, filter, spend).map(withRequestsInvolved) : [];
  const weekly = getWeekly(page.db, filter, spend).map(withRequestsInvolved);
  const wholeWeeks = weekly.filter(({ week, partial }) => !partial && week >= (page.span?.from ?? week));
  const shared = { page, view, spend, total: sumSpend(weekly), daily, weekly, wholeWeeks };
  if (view.grain === "week") return { ...shared, periods: weekly, axis: weekAxis(weekly) };
  const days = daily.map(({ day }) => day);
  const now = today(filter.zone);
  return {
    ...shared,
    periods: daily,
    axis: { grain: "day", days, partial: days.map((day) => day === now) },
  };
}

export function weekAxis(weekly: WeekRow[]): Tab["axis"] {
  return {
    grain: "week",
    days: weekly.map(({ week }) => week),
    partial: weekly.map(({ partial }) => partial !== null),
  };
}
