import { parseChoice } from "@/lib/filter";
import { getDaily } from "@/lib/queries/daily";
import { getPartialWeeks } from "@/lib/queries/partial-weeks";
import { searchSessions } from "@/lib/queries/session-search";
import { getSpend } from "@/lib/queries/spend";
import { getWeeklyAgents, getWeeklyLaunches } from "@/lib/queries/tokens/weekly-medians";
import { getSessionCount, getTotals } from "@/lib/queries/totals";
import { getWeekly } from "@/lib/queries/weekly";
import { billableOf, UNITS, type Usage } from "@/lib/usage/usage";
import { type Columns, dollars, instant, type Report, rounded, tableOf, USAGE_COLUMNS } from "../report";

const ACTIVITY_COLUMNS: Columns<{ requests: number; scriptedRequests: number; launches: number }> = {
  requests: (row) => row.requests,
  scripted_requests: (row) => row.scriptedRequests,
  launches: (row) => row.launches,
};

const SCRIPT_COLUMNS: Columns<{ ofScripts: Usage }> = {
  scripted_billable: (row) => billableOf(row.ofScripts),
  scripted_cost_usd: (row) => dollars(row.ofScripts.cost),
};

export const totals: Report = ({ db, filter }) =>
  tableOf([getTotals(db, filter)], {
    ...USAGE_COLUMNS,
    sessions: () => getSessionCount(db, filter),
    ...ACTIVITY_COLUMNS,
    compactions: (row) => row.compactions,
    hook_blocks: (row) => row.hookBlocks,
  });

export const weekly: Report = ({ db, filter }) => {
  const medians = new Map(getWeeklyLaunches(db, filter, "billable").map(({ week, median }) => [week, median]));
  return tableOf(getWeekly(db, filter), {
    week: (row) => row.week,
    ...USAGE_COLUMNS,
    ...ACTIVITY_COLUMNS,
    projects: (row) => row.projects.size,
    days: (row) => row.days,
    partial: (row) => row.partial !== null,
    median_launch_billable: (row) => medians.get(row.week) ?? null,
    ...SCRIPT_COLUMNS,
  });
};

export const daily: Report = ({ db, filter }) =>
  tableOf(getDaily(db, filter), {
    day: (row) => row.day,
    ...USAGE_COLUMNS,
    ...ACTIVITY_COLUMNS,
    projects: (row) => row.projects.size,
    ...SCRIPT_COLUMNS,
  });

export const weeklyAgents: Report = ({ db, filter, params }) => {
  const unit = parseChoice(params, "unit", UNITS, "billable");
  const partial = getPartialWeeks(db, filter);
  return tableOf(getWeeklyAgents(db, filter, unit), {
    week: (row) => row.week,
    agent: (row) => row.agent,
    runs: (row) => row.runs,
    [`median_${unit}`]: (row) => rounded(row.median, 6),
    [`p25_${unit}`]: (row) => rounded(row.p25, 6),
    [`p75_${unit}`]: (row) => rounded(row.p75, 6),
    ...USAGE_COLUMNS,
    partial: (row) => partial(row.week) !== null,
  });
};

export const dailyAgents: Report = ({ db, filter }) =>
  tableOf(
    getSpend(db, filter, ["day", "agent"]).filter((row) => row.calls > 0),
    { day: (row) => row.day, agent: (row) => row.agent, ...USAGE_COLUMNS },
  );

export const sessions: Report = ({ db, filter, params }) =>
  tableOf(searchSessions(db, filter, params.get("search") ?? ""), {
    session: (row) => row.id,
    title: (row) => row.title,
    project: (row) => row.project,
    started: (row) => instant(row.startedAt),
    ...ACTIVITY_COLUMNS,
    ...USAGE_COLUMNS,
    client: (row) => row.client,
    source: (row) => row.source,
  });
