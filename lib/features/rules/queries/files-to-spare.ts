import { and, eq, isNotNull, max, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { reads } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { readJudge } from "@/lib/analysis/rules/reads";
import { type Filter, widenTo } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import type { Rules } from "@/lib/settings/schema";
import { compareText } from "@/lib/util/collections";

export interface SizedFile {
  path: string;
  /** Its project's. */
  directory: string;
  lines: number;
}

/**
 * The files, read since the filter's start, of which a whole read would break a rule. Longest first.
 * A size is that of the latest read by anyone, even after the filter's end: the file itself is never opened.
 */
export function getFilesToSpare(db: Db, filter: Filter, rules: Rules): SizedFile[] {
  if (rules.maxReadLines === null && rules.neverReadWhole.length === 0) return [];
  const judge = readJudge(rules);
  const untilNow = { ...widenTo("session", filter), to: null };
  // Beside `max`, SQLite takes the other columns from the row that has it.
  return db
    .select({
      path: reads.target,
      directory: runs.directory,
      lines: sql<number>`${reads.fileLines}`,
      at: max(reads.at),
    })
    .from(runs)
    .crossJoin(reads)
    .where(and(rowsWithin(reads, untilNow), eq(reads.isFile, true), isNotNull(reads.fileLines)))
    .groupBy(reads.target)
    .all()
    .filter(({ path, lines }) => judge({ path, whole: true, linesFromTop: 0, fileLines: lines }))
    .sort((a, b) => b.lines - a.lines || compareText(a.path, b.path));
}
