import { and, eq, gt, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { compactions } from "@/db/schema/context";
import { runs } from "@/db/schema/sessions";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { oneOf } from "@/lib/query/scope";

/**
 * The median size, beyond the prefix, from which the user's own compactions started again. Null without any.
 * It comes from all of these clients' history, so that a day's replay does not depend on the days shown with it.
 */
export const getSummaryTokens = cachedUntilChanged((db: Db, clients: string[]): number | null => {
  const row = db
    .select({ tokens: sql<number | null>`round(median(${compactions.after} - ${runs.prefix}))` })
    .from(compactions)
    .crossJoin(runs)
    .where(
      and(
        eq(compactions.runId, runs.id),
        gt(runs.prefix, 0),
        gt(compactions.after, runs.prefix),
        oneOf(runs.client, clients),
      ),
    )
    .get();
  return row?.tokens ?? null;
});
