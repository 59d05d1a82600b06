import type { Db } from "@/db/connection";
import { compareText } from "@/lib/collections";
import { DIMENSIONS, type Dimension, everything, type Filter } from "@/lib/filter";
import { getDaySpend } from "../kept/spend";
import { remembered } from "../remembered";

/** The values that each dimension takes within the filter's days, and those that it already asks for. */
export const getFilterChoices = remembered((db: Db, filter: Filter): Record<Dimension, string[]> => {
  const rows = getDaySpend(db, { ...everything(filter.zone), from: filter.from, to: filter.to });
  const choices = DIMENSIONS.map((dimension) => {
    const names = new Set(filter[dimension]);
    for (const row of rows) names.add(row[dimension]);
    return [dimension, [...names].sort(compareText)];
  });
  return Object.fromEntries(choices);
});
