import { and, eq, gt, gte, lt, or, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";

/** A path and all that is under it, as a range of the index: "0" is the character after "/". */
export function isUnder(column: SQLiteColumn, root: string): SQL | undefined {
  return and(gte(column, root), lt(column, `${root}0`), or(eq(column, root), gt(column, `${root}/`)));
}
