import type { RunRole } from "@/lib/analysis/session-types";
import { DIMENSIONS, type Dimension } from "@/lib/query/filter";
import { type Spend, type SpendBy, sumSpend } from "@/lib/query/spend";
import { groupBy } from "@/lib/util/collections";
import { type Day, weekOf } from "@/lib/util/days";

export type Breakdown = Dimension | "role";
/** The most telling first. */
export const BREAKDOWNS = [...new Set<Breakdown>(["project", "model", "agent", "role", ...DIMENSIONS])];

export type RunGroup = "main" | "sub-agents" | "housekeeping";

const GROUP_OF: Record<RunRole, RunGroup> = {
  main: "main",
  launch: "sub-agents",
  fork: "sub-agents",
  housekeeping: "housekeeping",
};

export interface BreakdownRow {
  /** Under `role`, a `RunGroup`. */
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
    (row) => (by === "role" ? GROUP_OF[row.role] : row[by]),
  );
  return [...named].map(([name, own]) => {
    const periods = new Map<Day, Spend>();
    for (const [day, parts] of groupBy(own, ({ day }) => (grain === "week" ? weekOf(day) : day))) {
      periods.set(day, sumSpend(parts));
    }
    return { name, total: sumSpend(periods.values()), periods };
  });
}
