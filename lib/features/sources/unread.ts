import { and, desc, eq, ne, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { failedAnalyses, files, isCurrent, skippedLines, unreadablePaths } from "@/db/schema/facts";
import type { SkipReason } from "@/lib/clients/json";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { getOrCreate } from "@/lib/util/collections";
import { InputError } from "@/lib/util/input-error";

export interface SkippedLine {
  path: string;
  line: number;
  reason: SkipReason;
}

/** The first few of each file, latest file first. */
export function getSkippedLines(db: Db): SkippedLine[] {
  return db
    .select({ path: files.path, line: skippedLines.line, reason: skippedLines.reason })
    .from(skippedLines)
    .innerJoin(files, eq(files.id, skippedLines.fileId))
    .orderBy(desc(files.modifiedAt), files.id, skippedLines.line)
    .all();
}

export function getUnreadablePaths(db: Db): { path: string; reason: string }[] {
  return db.select().from(unreadablePaths).orderBy(unreadablePaths.path).all();
}

/** `isTooLarge`: past the stated limit. Any other failure is a fault of tokentab's. */
export function getFailedAnalyses(db: Db): (typeof failedAnalyses.$inferSelect & { isTooLarge: boolean })[] {
  const { message } = new InputError("hugeSession", {});
  const rows = db.select().from(failedAnalyses).orderBy(failedAnalyses.session).all();
  return rows.map((row) => ({ ...row, isTooLarge: row.message === message }));
}

export interface UnknownType {
  client: string;
  type: string;
  lines: number;
}

export const getUnknownTypes = cachedUntilChanged((db: Db): UnknownType[] => {
  const rows = db
    .select({ client: files.client, types: files.unknownTypes })
    .from(files)
    .where(and(isCurrent, ne(files.unknownTypes, sql`'[]'`)));
  const unknown = new Map<string, UnknownType>();
  for (const { client, types } of rows.all()) {
    for (const [type, lines] of types)
      getOrCreate(unknown, `${client} ${type}`, () => ({ client, type, lines: 0 })).lines += lines;
  }
  return [...unknown.values()].sort((a, b) => b.lines - a.lines);
});
