import { desc } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { compactions } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import type { Filter } from "@/lib/query/filter";
import { locationColumns, type TurnLocation } from "@/lib/query/location";
import { rowsWithin } from "@/lib/query/scope";
import type { CompactionEffect } from "../analysis/compactions";

export interface CompactionRow extends TurnLocation, CompactionEffect {
  trigger: string | null;
}

/** Latest first. */
export function getCompactions(db: Db, filter: Filter): CompactionRow[] {
  const { trigger, before, after, measured, raw, weighted, cost } = compactions;
  return db
    .select({ ...locationColumns(compactions), trigger, before, after, measured, raw, weighted, cost })
    .from(runs)
    .crossJoin(compactions)
    .where(rowsWithin(compactions, filter))
    .orderBy(desc(compactions.at), runs.session)
    .all();
}
