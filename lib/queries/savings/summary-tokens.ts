import { and, eq, gt, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { compactions } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";

/**
 * The median size, beyond the prefix, from which the user's own compactions started again. Null without any.
 * It comes from all history, so that a day's replay does not depend on the days shown with it.
 */
export function getSummaryTokens(db: Db): number | null {
  const row = db
    .select({ tokens: sql<number | null>`round(median(${compactions.after} - ${runs.prefix}))` })
    .from(compactions)
    .crossJoin(runs)
    .where(and(eq(compactions.runId, runs.id), gt(compactions.after, runs.prefix)))
    .get();
  return row?.tokens ?? null;
}
