import type { Db } from "@/db/connection";
import { compareText, groupBy, sumBy } from "@/lib/util/collections";
import { getDaySpend } from "./cache/day-spend";
import type { Filter } from "./filter";

export interface UnpricedModel {
  model: string;
  unpricedCalls: number;
}

/** Each model once, those with the most unpriced calls first. */
export function unpricedAmong(rows: readonly UnpricedModel[]): UnpricedModel[] {
  const unpriced = rows.filter(({ unpricedCalls }) => unpricedCalls > 0);
  return [...groupBy(unpriced, ({ model }) => model)]
    .map(([model, ofModel]) => ({ model, unpricedCalls: sumBy(ofModel, (row) => row.unpricedCalls) }))
    .sort((a, b) => b.unpricedCalls - a.unpricedCalls || compareText(a.model, b.model));
}

export function getUnpricedModels(db: Db, filter: Filter): UnpricedModel[] {
  return unpricedAmong(getDaySpend(db, filter));
}
