import type { RunRole } from "@/lib/analysis/session-types";
import { type Spend, type SpendBy, sumSpend } from "@/lib/query/spend";
import { groupBy } from "@/lib/util/collections";
import { type Day, weekOf } from "@/lib/util/days";

export const BREAKDOWNS = ["project", "model", "agent", "role", "client", "source"] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

export type RunGroup = "main" | "sub-agents" | "housekeeping";

const SIDE_OF: Record<RunRole, RunGroup> = {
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

/** Regroups spend that `getSpend` gave by day and by the breakdown. */
export function breakDown(
  rows: readonly SpendBy<"day" | Breakdown>[],
  by: Breakdown,
  grain: "day" | "week",
): BreakdownRow[] {
  const named = groupBy(
    rows.filter(({ calls }) => calls > 0),
    (row) => (by === "role" ? SIDE_OF[row.role] : row[by]),
  );
  return [...named].map(([name, own]) => {
    const periods = new Map<Day, Spend>();
    for (const [day, parts] of groupBy(own, ({ day }) => (grain === "week" ? weekOf(day) : day))) {
      periods.set(day, sumSpend(parts));
    }
    return { name, total: sumSpend(periods.values()), periods };
  });
}
