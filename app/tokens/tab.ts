import { type DayRow, getDaily } from "@/lib/queries/daily";
import { type Spend, sumSpend } from "@/lib/queries/spend";
import { getWeekly, type WeekRow } from "@/lib/queries/weekly";
import { addDays, type Day, laterDay, weekOf } from "@/lib/time/days";
import { today } from "@/lib/time/zones";
import type { Page } from "@/lib/web/page";
import type { View } from "./view";

/** A day or a week, whichever the reader chose. */
export interface Period extends Spend {
  ofScripts: Spend;
  projects: number;
}

/** What the sections share, read once. */
export interface Tab {
  page: Page;
  view: View;
  total: Spend;
  daily: DayRow[];
  weekly: WeekRow[];
  periods: Period[];
  /** The props that put `periods` on a time chart. */
  axis: { grain: View["grain"]; days: Day[]; partial: boolean[] };
}

/** Idle days stay on the axis, but not whole years before the first call. */
const LONGEST_LEAD_IN_DAYS = 365;

export function readTab(page: Page, view: View): Tab {
  const earliest = weekOf(addDays(page.span?.from ?? page.filter.from, -LONGEST_LEAD_IN_DAYS));
  const filter = { ...page.filter, from: laterDay(page.filter.from, earliest) };
  const daily = getDaily(page.db, filter);
  const weekly = getWeekly(page.db, filter, daily);
  const shared = { page, view, total: sumSpend(weekly), daily, weekly };
  if (view.grain === "week") return { ...shared, periods: weekly, axis: weekAxis(weekly) };
  const days = daily.map(({ day }) => day);
  const now = today(filter.zone);
  return {
    ...shared,
    periods: daily.map((row) => ({ ...row, projects: row.projects.size })),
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
