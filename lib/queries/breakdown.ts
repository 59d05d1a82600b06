import type { Db } from "@/db/connection";
import type { RunRole } from "@/lib/analysis/session-types";
import { groupBy } from "@/lib/collections";
import type { Filter } from "@/lib/filter";
import type { Day } from "@/lib/time/days";
import { getSpend, type Spend, sumSpend } from "./spend";

export const BREAKDOWNS = ["project", "model", "agent", "role", "client", "source"] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

export type Side = "main" | "sub-agents" | "housekeeping";

const SIDE_OF: Record<RunRole, Side> = {
  main: "main",
  launch: "sub-agents",
  fork: "sub-agents",
  housekeeping: "housekeeping",
};

export interface BreakdownRow {
  /** Under `role`, a `Side`. */
  name: string;
  total: Spend;
  /** By day, or by Monday. Only those with a call. */
  periods: Map<Day, Spend>;
}

export function getBreakdown(db: Db, filter: Filter, by: Breakdown, grain: "day" | "week"): BreakdownRow[] {
  const rows = getSpend(db, filter, [by, grain]);
  const named = groupBy(rows, (row) => (by === "role" ? SIDE_OF[row.role] : row[by]));
  const breakdown = [...named].map(([name, own]) => {
    const periods = [...groupBy(own, (row) => row[grain])].map(([day, parts]) => [day, sumSpend(parts)] as const);
    return { name, total: sumSpend(own), periods: new Map(periods.filter(([, spend]) => spend.calls > 0)) };
  });
  return breakdown.filter(({ total }) => total.calls > 0);
}
