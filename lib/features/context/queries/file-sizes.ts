import { and, eq, gt, inArray, isNotNull, type SQLWrapper, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { reads } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { getCalendar } from "@/lib/query/calendar";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { total } from "@/lib/query/sums";
import { compareText, groupBy, sumBy } from "@/lib/util/collections";
import { type Day, weekOf } from "@/lib/util/days";

/** A file's length at the last read of a day that showed it. */
export interface FileSize {
  day: Day;
  lines: number;
}

export interface FileHistory {
  path: string;
  /** In order, and never empty. */
  sizes: FileSize[];
  first: FileSize;
  latest: FileSize;
  /** The lifetime charge of the reads that showed its length. */
  weighted: number;
}

/** One file, or all that some read found longer than a number of lines. The most re-read come first. */
export function getFileSizes(db: Db, filter: Filter, which: { path: string } | { lines: number }): FileHistory[] {
  const within = rowsWithin(reads, filter);
  const day = getCalendar(db, filter).day(reads.at);
  const longerThan = (lines: number): SQLWrapper =>
    db
      .select({ path: reads.target })
      .from(runs)
      .crossJoin(reads)
      .where(and(within, gt(reads.fileLines, lines)));
  const chosen = "path" in which ? eq(reads.target, which.path) : inArray(reads.target, longerThan(which.lines));
  const days = db
    // Beside max(), SQLite takes a bare column from the row that holds the maximum.
    .select({
      path: reads.target,
      day,
      at: sql`max(${reads.at})`,
      lines: sql<number>`${reads.fileLines}`,
      weighted: total(reads.weighted),
    })
    .from(runs)
    .crossJoin(reads)
    .where(and(within, isNotNull(reads.fileLines), chosen))
    .groupBy(reads.target, day)
    .orderBy(reads.target, day)
    .all();
  const files = Array.from(
    groupBy(days, ({ path }) => path),
    ([path, sizes]) => {
      const weighted = sumBy(sizes, (size) => size.weighted);
      return { path, sizes, first: sizes[0] as FileSize, latest: sizes.at(-1) as FileSize, weighted };
    },
  );
  return files.sort((a, b) => b.weighted - a.weighted || compareText(a.path, b.path));
}

/** The last length seen in each week. */
export function linesByWeek({ sizes }: FileHistory): Map<Day, number> {
  return new Map(sizes.map(({ day, lines }) => [weekOf(day), lines]));
}
