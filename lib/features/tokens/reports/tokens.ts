import { TOKEN_CLASSES, tokensByClass } from "@/lib/facts/usage";
import { DIMENSIONS, type Dimension, parseChoice, parseUnit } from "@/lib/query/filter";
import { columnsIn, dollars, fields, instant, type Report, tableOf, USAGE_COLUMNS } from "@/lib/query/report";
import { costByClass, sumSpend } from "@/lib/query/spend";
import { compareText, groupBy } from "@/lib/util/collections";
import { type Grain, START_OF } from "@/lib/util/days";
import { BREAKDOWNS, type Breakdown, breakDown } from "../queries/breakdown";
import { getHours } from "../queries/hours";
import { eachRequest } from "../queries/largest-requests";
import { eachRunSize, RUN_GROUPS, sizeIn } from "../queries/run-sizes";
import { type StoreReport, storeReport } from "./store-report";

function breakdownReport(splitOf: (params: URLSearchParams) => { by: Breakdown; grain: "day" | "week" }): StoreReport {
  return storeReport(
    splitOf,
    (store, filter, { by, grain }) => [store.spend(filter, ["day", by], grain)],
    ([spend], { by, grain }) => {
      const rows = breakDown(spend, by, grain)
        .flatMap(({ name, periods }) => [...periods].map(([day, spend]) => ({ ...spend, day, name })))
        .sort((a, b) => compareText(a.day, b.day) || compareText(a.name, b.name));
      return tableOf(rows, { [grain]: (row) => row.day, [by]: (row) => row.name, ...USAGE_COLUMNS });
    },
  );
}

export const breakdown = breakdownReport((params) => ({
  by: parseChoice(params, "by", BREAKDOWNS, "project"),
  grain: parseChoice(params, "grain", ["day", "week"], "day"),
}));

export const dailyAgents = breakdownReport(() => ({ by: "agent", grain: "day" }));

function parseCacheGroup(params: URLSearchParams): { by: string; group: Dimension | "day"; grain: Grain } {
  const by = parseChoice(params, "by", ["week", "day", ...DIMENSIONS], "week");
  return by === "week" ? { by, group: "day", grain: by } : { by, group: by, grain: "day" };
}

export const cache = storeReport(
  parseCacheGroup,
  (store, filter, { group, grain }) => [store.spend(filter, [group], grain)],
  ([parts], { by, group, grain }) => {
    const rows = [...groupBy(parts, (part) => (group === "day" ? START_OF[grain](part.day) : part[group]))]
      .map(([name, own]) => ({ name, spend: sumSpend(own) }))
      .filter(({ spend }) => spend.calls > 0)
      .flatMap((row) => TOKEN_CLASSES.map((tokenClass) => ({ ...row, tokenClass })));
    return tableOf(rows, {
      [by]: ({ name }) => name,
      class: ({ tokenClass }) => tokenClass,
      tokens: ({ spend, tokenClass }) => tokensByClass(spend)[tokenClass],
      cost_usd: ({ spend, tokenClass }) =>
        spend.unpricedCalls === spend.calls ? null : dollars(costByClass(spend)[tokenClass]),
    });
  },
);

export const hourly: Report = ({ db, filter }) =>
  tableOf(getHours(db, filter), { at: instant((hour) => hour.at), ...USAGE_COLUMNS });

export const requests: Report = ({ db, filter, params }) =>
  tableOf(eachRequest(db, filter, parseUnit(params)), {
    session: (row) => row.session,
    turn: (row) => row.number,
    at: instant((row) => row.at),
    project: (row) => row.project,
    scripted: (row) => row.origin === "scripted",
    launches: (row) => row.launches,
    ...USAGE_COLUMNS,
    text: (row) => row.text,
  });

export const runSizes: Report = ({ db, filter, params }) => {
  const group = parseChoice(params, "group", RUN_GROUPS, "all");
  const unit = parseUnit(params);
  return tableOf(eachRunSize(db, filter, group, { unit, sort: "size", descending: true }), {
    ...fields("session", "title"),
    started: instant((row) => row.at),
    ...fields("project", "agent", "role", "model"),
    duration_seconds: (row) => Math.round(row.durationMs / 1000),
    ...columnsIn(["billable", unit], "size", sizeIn),
    ...USAGE_COLUMNS,
  });
};
