import { desc } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { compactions } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import type { CompactionEffect } from "@/lib/analysis/context/compactions";
import type { Filter } from "@/lib/filter";
import { rowsWithin } from "../scope";
import { type Place, placeColumns } from "./place";

export interface CompactionRow extends Place, CompactionEffect {
  trigger: string | null;
}

/** Latest first. */
export function getCompactions(db: Db, filter: Filter): CompactionRow[] {
  const { trigger, before, after, measured, raw, weighted, cost } = compactions;
  return db
    .select({ ...placeColumns(compactions), trigger, before, after, measured, raw, weighted, cost })
    .from(runs)
    .crossJoin(compactions)
    .where(rowsWithin(compactions, filter))
    .orderBy(desc(compactions.at), runs.session)
    .all();
}
