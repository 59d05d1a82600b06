import type { TurnLocation } from "@/lib/query/location";
import { type Columns, dollars, instant, rounded } from "@/lib/query/report";

export const LOCATION_COLUMNS: Columns<TurnLocation> = {
  at: (row) => instant(row.at),
  session: (row) => row.session,
  title: (row) => row.title,
  project: (row) => row.project,
  agent: (row) => row.agent,
  turn: (row) => row.turn || null,
};

/** Tokens that were charged nothing belong to a model without a price: their cost is unknown, not zero. */
export const PRICE_COLUMNS: Columns<{ weighted: number; cost: number | null }> = {
  weighted: (row) => rounded(row.weighted, 2),
  cost_usd: ({ weighted, cost }) => (cost === null || (cost === 0 && weighted > 0) ? null : dollars(cost)),
};
