import { count, desc } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { cachedUntilChanged } from "../cache/until-changed";
import type { Dimension } from "../filter";

/** The names that a dimension takes in the whole archive, those with the most runs first. */
export const getNamesByUse = cachedUntilChanged((db: Db, dimension: Dimension): string[] => {
  const name = runs[dimension];
  const rows = db.select({ name }).from(runs).groupBy(name).orderBy(desc(count()), name).all();
  return rows.map((row) => row.name);
});
