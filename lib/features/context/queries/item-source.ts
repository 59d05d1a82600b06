import { and, eq, gt, isNotNull, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { contextItems, reads } from "@/db/schema/context";
import { parseWholeNumber } from "@/lib/query/filter";
import type { Settings } from "@/lib/settings/schema";

export const RANKINGS = ["tool", "file", "repository", "command", "mcp", "skill"] as const;
/** `whole`: whole-file reads above a size. `repeat`: what was loaded while the context still held it. */
export const GROUPINGS = [...RANKINGS, "whole", "repeat"] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** Which items a question is about, and what it tells them apart by. */
export interface RankingChoice {
  by: Grouping;
  /** A file is large above this many lines. */
  lines: number;
}

const DEFAULT_LARGE_LINES = 500;
export const MAX_LINES = 10_000_000;

export function parseLargeLines(params: URLSearchParams, { rules }: Settings): number {
  return parseWholeNumber(params, "lines", 0, MAX_LINES) ?? rules.maxReadLines ?? DEFAULT_LARGE_LINES;
}

export interface ItemSource {
  table: typeof contextItems | typeof reads;
  /** For a repository, the file: paths are placed in repositories outside SQL. */
  name: SQLiteColumn;
  times: SQLiteColumn | SQL;
  where: SQL | undefined;
}

export function sourceOf({ by, lines }: RankingChoice): ItemSource {
  const summed = (name: SQLiteColumn, where: SQL): ItemSource => ({
    table: contextItems,
    name,
    times: contextItems.times,
    where,
  });
  const listed = (where: SQL | undefined): ItemSource => ({ table: reads, name: reads.target, times: sql`1`, where });
  switch (by) {
    case "tool":
      return summed(contextItems.tool, isNotNull(contextItems.tool));
    case "mcp":
      return summed(contextItems.tool, eq(contextItems.kind, by));
    case "command":
    case "skill":
      return summed(contextItems.subject, eq(contextItems.kind, by));
    case "file":
    case "repository":
      return listed(eq(reads.isFile, true));
    case "whole":
      return listed(and(eq(reads.whole, true), gt(reads.fileLines, lines)));
    case "repeat":
      return listed(eq(reads.repeat, true));
  }
}
