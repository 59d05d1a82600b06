import { and, eq, getTableColumns } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { uses } from "@/db/schema/setup";
import type { Filter } from "@/lib/query/filter";
import { RUN_LOCATION, type RunLocation } from "@/lib/query/location";
import { rowsWithin } from "@/lib/query/scope";
import type { UsableKind } from "../analysis/uses";

export type UseRow = typeof uses.$inferSelect & RunLocation;

/** Oldest first. */
export function getUses(db: Db, filter: Filter, { kind, name }: { kind?: UsableKind; name?: string } = {}): UseRow[] {
  return db
    .select({ ...getTableColumns(uses), ...RUN_LOCATION })
    .from(runs)
    .crossJoin(uses)
    .where(
      and(rowsWithin(uses, filter), kind && eq(uses.kind, kind), name === undefined ? undefined : eq(uses.name, name)),
    )
    .orderBy(uses.at, runs.session, uses.name)
    .all();
}
