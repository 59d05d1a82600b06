import { and, eq, getTableColumns } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { hookBlocks } from "@/db/schema/setup";
import { type Bill, sumBills } from "@/lib/analysis/ledger/charges";
import { clientNamed } from "@/lib/clients/registry";
import { getCalendar } from "@/lib/query/calendar";
import { type Filter, parseChoice } from "@/lib/query/filter";
import { RUN_LOCATION, type RunLocation } from "@/lib/query/location";
import { rowsWithin } from "@/lib/query/scope";
import { compareText, groupBy, sumBy } from "@/lib/util/collections";
import type { Day } from "@/lib/util/days";
import { type Avoided, avoidedBy } from "../analysis/avoided";
import { NEXT_MOVES, type NextMove } from "../analysis/hook-blocks";
import { getFileSizer } from "./file-sizes";

/** Its own charge is that of its retries. */
export interface BlockRow
  extends Omit<typeof hookBlocks.$inferSelect, "perToken" | "tokensPerLine">,
    RunLocation,
    Avoided {
  week: Day;
  /** What the refused read would have returned, where the file could be sized. */
  fileTokens: number | null;
}

/** An empty `hook` stands for the hooks that refusals do not name. */
export interface BlockChoice {
  hook?: string;
  tool?: string;
  next?: NextMove;
}

export function parseBlockChoice(params: URLSearchParams): BlockChoice {
  const next = params.get("next") ? parseChoice(params, "next", NEXT_MOVES, "part") : undefined;
  return { hook: params.get("hook") ?? undefined, tool: params.get("tool") ?? undefined, next };
}

/** Oldest first. */
export function getHookBlocks(db: Db, filter: Filter, { hook, tool, next }: BlockChoice = {}): BlockRow[] {
  const rows = db
    .select({ ...getTableColumns(hookBlocks), ...RUN_LOCATION, week: getCalendar(db, filter).week(hookBlocks.at) })
    .from(runs)
    .crossJoin(hookBlocks)
    .where(
      and(
        rowsWithin(hookBlocks, filter),
        tool ? eq(hookBlocks.tool, tool) : undefined,
        next && eq(hookBlocks.next, next),
      ),
    )
    .orderBy(hookBlocks.at, runs.session, hookBlocks.target)
    .all()
    .filter((row) => hook === undefined || (row.hook ?? "") === hook);
  const sizeOf = getFileSizer(
    db,
    rows.filter(({ perToken }) => perToken),
  );
  return rows.map(({ perToken, ...row }) => {
    const size = perToken && sizeOf(row);
    const fileTokens = size && Math.min(size.tokens, clientNamed(row.client)?.maxReadTokens ?? Infinity);
    return { ...row, lines: size?.lines ?? null, fileTokens, ...avoidedBy(row, fileTokens, perToken) };
  });
}

export interface BlockTotals extends Bill {
  blocks: number;
  retries: number;
  sized: number;
  /** Null where no block could be sized. */
  avoided: Avoided | null;
}

export function totalBlocks(rows: readonly BlockRow[]): BlockTotals {
  const sized = rows.filter(({ fileTokens }) => fileTokens !== null).length;
  const avoided = { low: sumBills(rows.map(({ low }) => low)), high: sumBills(rows.map(({ high }) => high)) };
  const retries = sumBy(rows, (row) => row.retries);
  return { ...sumBills(rows), blocks: rows.length, retries, sized, avoided: sized > 0 ? avoided : null };
}

export type BlocksBy<Key extends keyof BlockRow> = BlockTotals & Pick<BlockRow, Key> & { key: string };

/** Totals for each combination of some columns, the most frequent first. */
export function blocksBy<Key extends keyof BlockRow>(rows: readonly BlockRow[], ...columns: Key[]): BlocksBy<Key>[] {
  return [...groupBy(rows, (row) => columns.map((column) => row[column]).join("\n"))]
    .map(([key, group]) => ({ ...(group[0] as BlockRow), ...totalBlocks(group), key }))
    .sort((a, b) => b.blocks - a.blocks || compareText(a.key, b.key));
}
