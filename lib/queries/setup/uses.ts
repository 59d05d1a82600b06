import { and, eq, getTableColumns } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs, sessions } from "@/db/schema/sessions";
import { uses } from "@/db/schema/setup";
import type { UsableKind } from "@/lib/analysis/setup/uses";
import type { Filter } from "@/lib/filter";
import { allRows } from "../rows";
import { rowsWithin } from "../scope";
import { PLACE, type Place } from "./place";

export type UseRow = typeof uses.$inferSelect & Place;

/** Oldest first. */
export function getUses(db: Db, filter: Filter, { kind, name }: { kind?: UsableKind; name?: string } = {}): UseRow[] {
  return allRows(
    db
      .select({ ...getTableColumns(uses), ...PLACE })
      .from(runs)
      .crossJoin(uses)
      .innerJoin(sessions, eq(sessions.id, runs.session))
      .where(
        and(
          rowsWithin(uses, filter),
          kind && eq(uses.kind, kind),
          name === undefined ? undefined : eq(uses.name, name),
        ),
      )
      .orderBy(uses.at, runs.session, uses.name),
  );
}
