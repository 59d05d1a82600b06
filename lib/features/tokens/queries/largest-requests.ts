import { desc, getTableColumns } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, turns } from "@/db/schema/sessions";
import { eachRow } from "@/db/statements";
import type { Unit } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { requestScope } from "@/lib/query/request-scope";
import { EVERY_ROW, type Slice } from "@/lib/query/slice";
import { amountColumn } from "@/lib/query/sums";

export type RequestRow = typeof turns.$inferSelect & { session: string; project: string };

/** Typed and scripted requests with what they used under the filter, largest first. */
export function eachRequest(
  db: Db,
  filter: Filter,
  unit: Unit,
  { limit, offset }: Slice = EVERY_ROW,
  runIds?: number[],
): Iterable<RequestRow> {
  const { parts, on, where, used } = requestScope(db, filter, { runIds });
  const fields = { ...getTableColumns(turns), ...used, session: runs.session, project: runs.project };
  const query = db
    .select(fields)
    .from(runs)
    .crossJoin(turns)
    .leftJoin(parts, on)
    .where(where)
    .orderBy(desc(amountColumn(used, unit)), desc(amountColumn(used, "raw")), runs.session, turns.number);
  return eachRow(db, fields, query.limit(limit).offset(offset));
}

export function getLargestRequests(...question: Parameters<typeof eachRequest>): RequestRow[] {
  return [...eachRequest(...question)];
}
