import { perRequest, typedAmount } from "@/lib/facts/typed";
import { amountIn, type Unit } from "@/lib/facts/usage";
import { parseUnit } from "@/lib/query/filter";
import { getPartialWeeks } from "@/lib/query/partial-weeks";
import { getDaily, getWeekly, type Period, type WeekRow } from "@/lib/query/periods";
import {
  ACTIVITY_COLUMNS,
  type Columns,
  columnsIn,
  fields,
  figure,
  type Report,
  rounded,
  tableOf,
  USAGE_COLUMNS,
} from "@/lib/query/report";
import { getSpend } from "@/lib/query/spend";
import { getSessionCount, getTotals } from "../queries/totals";
import { getWeeklyAgents, getWeeklyLaunches } from "../queries/weekly-medians";

function requestColumns(unit: Unit): Columns<Period> {
  return {
    ...columnsIn<Period>(["billable", "cost", unit], "scripted", (row, one) => amountIn(one, row.ofScripts)),
    ...columnsIn<Period>([unit], "without_scripts", (row) => typedAmount(unit, row)),
    requests_involved: (row) => row.involved.requests,
    ...columnsIn<Period>([unit], "per_request", (row) => perRequest(unit, row)),
  };
}

export const totals: Report = ({ db, filter }) =>
  tableOf([getTotals(db, filter)], {
    ...USAGE_COLUMNS,
    sessions: () => getSessionCount(db, filter),
    ...ACTIVITY_COLUMNS,
    compactions: (row) => row.compactions,
    hook_blocks: (row) => row.hookBlocks,
  });

export const weekly: Report = ({ db, filter, params }) => {
  const units = [...new Set<Unit>(["billable", parseUnit(params)])];
  const launches = new Map(units.map((unit) => [unit, getWeeklyLaunches(db, filter, unit)]));
  const medianOf = ({ week }: WeekRow, unit: Unit): number | null =>
    launches.get(unit)?.find((row) => row.week === week)?.median ?? null;
  return tableOf(getWeekly(db, filter), {
    week: (row) => row.week,
    ...USAGE_COLUMNS,
    ...ACTIVITY_COLUMNS,
    projects: (row) => row.projects.size,
    days: (row) => row.days,
    partial: (row) => row.partial !== null,
    ...columnsIn(units, "median_launch", medianOf),
    ...requestColumns(parseUnit(params)),
  });
};

export const daily: Report = ({ db, filter, params }) =>
  tableOf(getDaily(db, filter), {
    day: (row) => row.day,
    ...USAGE_COLUMNS,
    ...ACTIVITY_COLUMNS,
    projects: (row) => row.projects.size,
    ...requestColumns(parseUnit(params)),
  });

export const weeklyAgents: Report = ({ db, filter, params }) => {
  const unit = parseUnit(params);
  const partial = getPartialWeeks(db, filter);
  const launches = new Map(getWeeklyLaunches(db, filter, unit).map((row) => [row.week, row]));
  return tableOf(getWeeklyAgents(db, filter, unit), {
    ...fields("week", "agent", "runs"),
    [`median_${unit}`]: (row) => rounded(row.median, 6),
    [`p25_${unit}`]: (row) => rounded(row.p25, 6),
    [`p75_${unit}`]: (row) => rounded(row.p75, 6),
    ...USAGE_COLUMNS,
    partial: (row) => partial(row.week) !== null,
    [`all_launches_median_${unit}`]: (row) => figure(launches.get(row.week)?.median),
    [`all_launches_p25_${unit}`]: (row) => figure(launches.get(row.week)?.p25),
    [`all_launches_p75_${unit}`]: (row) => figure(launches.get(row.week)?.p75),
  });
};

export const dailyAgents: Report = ({ db, filter }) =>
  tableOf(
    getSpend(db, filter, ["day", "agent"]).filter((row) => row.calls > 0),
    { day: (row) => row.day, agent: (row) => row.agent, ...USAGE_COLUMNS },
  );
