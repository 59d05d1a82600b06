import { type Db, reading } from "@/db/connection";
import { parseFilter } from "@/lib/query/filter";
import { withProjectNames } from "@/lib/query/names/project-names";
import type { ReportDeclaration, Table } from "@/lib/query/report";
import type { Settings } from "@/lib/settings/schema";

/** One that has just caught up with its sources. */
export interface Archive {
  db: Db;
  settings: Settings;
  zone: string;
}

/** `take` must read all the rows that it wants, as the snapshot ends with it. */
export function runReport<Result>(
  report: ReportDeclaration,
  params: URLSearchParams,
  { db, settings, zone }: Archive,
  take: (table: Table) => Result,
): Result {
  const context = { db, filter: withProjectNames(db, parseFilter(params, zone)), settings, params };
  report.refresh?.(context);
  return reading(db, () => take(report.run(context)));
}
