import { and, asc, count, desc, getTableColumns, inArray, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { eachRow } from "@/db/statements";
import type { RunRole } from "@/lib/analysis/session-types";
import type { Unit } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { RUN_TITLE } from "@/lib/query/location";
import { runsStartedWithin } from "@/lib/query/scope";
import { EVERY_ROW, type Slice } from "@/lib/query/slice";
import { RUN_SIZE } from "@/lib/query/sums";
import { getStartedRuns, type Quartiles, quartilesOf } from "./weekly-medians";

const ROLES = {
  all: ["main", "launch", "fork", "housekeeping"],
  main: ["main"],
  launches: ["launch", "fork"],
  "without-forks": ["launch"],
} satisfies Record<string, RunRole[]>;

export type RunGroup = keyof typeof ROLES;
export const RUN_GROUPS = Object.keys(ROLES) as RunGroup[];

export type SizedRun = typeof runs.$inferSelect & { title: string };

export interface RunOrder {
  unit: Unit;
  sort: "size" | "started" | "calls" | "duration";
  descending: boolean;
}

const SIZE_FIELDS = { billable: "sizeBillable", raw: "sizeRaw", weighted: "sizeWeighted", cost: "sizeCost" } as const;

/** Null for the cost of a run that has no priced call. */
export function sizeIn(run: SizedRun, unit: Unit): number | null {
  return unit === "cost" && run.unpricedCalls === run.calls ? null : run[SIZE_FIELDS[unit]];
}

const inGroup = (group: RunGroup): SQL => inArray(runs.role, ROLES[group]);

/** The runs behind a median: those that started under the filter, each with its whole size. */
export function eachRunSize(
  db: Db,
  filter: Filter,
  group: RunGroup,
  order: RunOrder,
  { limit, offset }: Slice = EVERY_ROW,
): Iterable<SizedRun> {
  const key = { size: RUN_SIZE[order.unit], started: runs.at, calls: runs.calls, duration: runs.durationMs }[
    order.sort
  ];
  const fields = { ...getTableColumns(runs), title: RUN_TITLE };
  const query = db
    .select(fields)
    .from(runs)
    .where(and(runsStartedWithin(filter), inGroup(group)))
    .orderBy(order.descending ? desc(key) : asc(key), runs.at, runs.session);
  return eachRow(db, fields, query.limit(limit).offset(offset));
}

/** `total` also counts the runs that have no known size in the unit. */
export function getRunSpread(
  db: Db,
  filter: Filter,
  group: RunGroup,
  unit: Unit,
): { total: number; sized: Quartiles | null } {
  const roles: RunRole[] = ROLES[group];
  const sized = quartilesOf(getStartedRuns(db, filter, unit).filter(({ role }) => roles.includes(role)));
  const all = db
    .select({ total: count() })
    .from(runs)
    .where(and(runsStartedWithin(filter), inGroup(group)))
    .get();
  return { total: all?.total ?? 0, sized: sized.runs > 0 ? sized : null };
}
