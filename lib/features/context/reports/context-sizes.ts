import { type Columns, dollars, fields, type Report, rounded, tableOf } from "@/lib/query/report";
import { getCompactions } from "../queries/compactions";
import { type Calls, getContextSizes, getLargeRuns, parseThreshold } from "../queries/context-sizes";
import { LOCATION_COLUMNS, PRICE_COLUMNS } from "./context-columns";

const CALLS_COLUMNS: Columns<Calls> = { calls: (row) => row.calls, raw: (row) => row.raw, ...PRICE_COLUMNS };

export const contextSizes: Report = ({ db, filter, params, settings }) => {
  const { bins } = getContextSizes(db, filter, parseThreshold(params, settings));
  return tableOf(
    bins.map((bin) => ({ ...bin, ...bin.all })),
    {
      from_tokens: (row) => row.from,
      below_tokens: (row) => row.to,
      ...CALLS_COLUMNS,
      large_calls: ({ large }) => large.calls,
      large_raw: ({ large }) => large.raw,
      large_weighted: ({ large }) => rounded(large.weighted, 2),
      large_cost_usd: ({ large }) => dollars(large.cost),
    },
  );
};

export const largeContexts: Report = ({ db, filter, params, settings }) => {
  const { turn: _, ...location } = LOCATION_COLUMNS;
  const rows = getLargeRuns(db, getContextSizes(db, filter, parseThreshold(params, settings)));
  return tableOf(rows, { ...location, peak_context: (row) => row.peak, ...CALLS_COLUMNS });
};

export const compactions: Report = ({ db, filter }) =>
  tableOf(getCompactions(db, filter), {
    ...LOCATION_COLUMNS,
    ...fields("trigger", "before", "after", "measured"),
    raw: (row) => Math.round(row.raw),
    ...PRICE_COLUMNS,
  });
