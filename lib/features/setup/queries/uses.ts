import { and, eq, getTableColumns } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import { uses } from "@/db/schema/setup";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import type { UsableKind } from "../analysis/uses";
import { SESSION_LOCATION, type SessionLocation } from "./location";

export type UseRow = typeof uses.$inferSelect & SessionLocation;

/** Oldest first. */
export function getUses(db: Db, filter: Filter, { kind, name }: { kind?: UsableKind; name?: string } = {}): UseRow[] {
  return db
    .select({ ...getTableColumns(uses), ...SESSION_LOCATION })
    .from(runs)
    .crossJoin(uses)
    .innerJoin(sessions, eq(sessions.id, runs.session))
    .where(
      and(rowsWithin(uses, filter), kind && eq(uses.kind, kind), name === undefined ? undefined : eq(uses.name, name)),
    )
    .orderBy(uses.at, runs.session, uses.name)
    .all();
}
