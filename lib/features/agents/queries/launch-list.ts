import { and, count, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Db } from "@/db/connection";
import { launches } from "@/db/schema/agents";
import { runs } from "@/db/schema/sessions";
import { eachRow } from "@/db/statements";
import { FEWEST_RUNS } from "@/lib/analysis/fewest-runs";
import type { Unit } from "@/lib/facts/usage";
import { type Filter, parseChoice, parseWholeNumber } from "@/lib/query/filter";
import { EVERY_ROW, type Slice } from "@/lib/query/slice";
import { knownSize, launchesWithin } from "./scope";
import { baselineOf, getTypicalRuns } from "./typical-runs";

/** An outlier is over this many times the median of its type. */
export const OUTLIER_MULTIPLE = 3;

export const SUBSETS = ["all", "outliers", "unbounded", "bounded", "unknown", "over"] as const;
export const LAUNCH_SORTS = ["size", "multiple", "started", "duration", "report"] as const;

/** What narrows the list beyond the filter. An empty phase or effort keeps the launches that have none. */
export interface Selection {
  show: (typeof SUBSETS)[number];
  phase: string | null;
  effort: string | null;
  fanOut: number | null;
}

export const EVERY_LAUNCH: Selection = { show: "all", phase: null, effort: null, fanOut: null };

export function parseSelection(params: URLSearchParams): Selection {
  return {
    show: parseChoice(params, "show", SUBSETS, "all"),
    phase: params.get("phase"),
    effort: params.get("effort"),
    fanOut: parseWholeNumber(params, "fan-out", 1, Number.MAX_SAFE_INTEGER),
  };
}

export type LaunchRow = typeof runs.$inferSelect &
  typeof launches.$inferSelect & {
    size: number | null;
    /** Of its type's median. Null where that rests on too few runs. */
    multiple: number | null;
  };

interface Order extends Slice {
  sort: (typeof LAUNCH_SORTS)[number];
  descending: boolean;
}

const LARGEST_FIRST: Order = { sort: "size", descending: true, ...EVERY_ROW };

export function isOutlier({ multiple }: LaunchRow): boolean {
  return multiple !== null && multiple > OUTLIER_MULTIPLE;
}

/** `total` counts the launches on all pages. */
export function getLaunchList(
  db: Db,
  filter: Filter,
  unit: Unit,
  selection: Selection,
  order = LARGEST_FIRST,
): { rows: Iterable<LaunchRow>; total: number } {
  const size = knownSize(unit);
  const multiple = sql<number | null>`(1.0 * ${size} / ${medianOfType(db, filter, unit)})`;
  const where = and(launchesWithin(filter), selected(selection, multiple));
  const key = { size, multiple, started: runs.at, duration: runs.durationMs, report: launches.reportTokens }[
    order.sort
  ];
  const fields = { ...getTableColumns(launches), ...getTableColumns(runs), size, multiple };
  const query = db
    .select(fields)
    .from(runs)
    .crossJoin(launches)
    .where(where)
    .orderBy(sql`${key} ${sql.raw(order.descending ? "DESC" : "ASC")} NULLS LAST`, runs.at, runs.session);
  const rows = eachRow(db, fields, query.limit(order.limit).offset(order.offset));
  return { rows, total: db.select({ total: count() }).from(runs).crossJoin(launches).where(where).get()?.total ?? 0 };
}

function medianOfType(db: Db, filter: Filter, unit: Unit): SQL {
  const cases = getTypicalRuns(db, baselineOf(filter), unit)
    .filter((type) => type.launches >= FEWEST_RUNS)
    .map(({ agent, phase, median }) => sql`WHEN ${runs.agent} = ${agent} AND ${runs.phase} IS ${phase} THEN ${median}`);
  return cases.length > 0 ? sql`CASE ${sql.join(cases, sql` `)} END` : sql`NULL`;
}

function selected({ show, phase, effort, fanOut }: Selection, multiple: SQL): SQL | undefined {
  const is = (column: SQLiteColumn, value: string | null): SQL | undefined =>
    value === null ? undefined : sql`${column} IS ${value || null}`;
  const subset = {
    all: undefined,
    outliers: sql`${multiple} > ${OUTLIER_MULTIPLE}`,
    unbounded: sql`NOT ${launches.bounded}`,
    bounded: sql`${launches.bounded}`,
    unknown: sql`${launches.bounded} IS NULL`,
    over: sql`(${launches.overOutput} OR ${launches.overTime})`,
  }[show];
  return and(subset, is(runs.phase, phase), is(runs.effort, effort), fanOut ? eq(launches.fanOut, fanOut) : undefined);
}
