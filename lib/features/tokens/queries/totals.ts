import { and, countDistinct, gt } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { getSpend, type Spend, sumSpend } from "@/lib/query/spend";

export function getTotals(db: Db, filter: Filter): Spend {
  return sumSpend(getSpend(db, filter, []));
}

/** Sessions that own a call under the filter. */
export function getSessionCount(db: Db, filter: Filter): number {
  const row = db
    .select({ sessions: countDistinct(runs.session) })
    .from(runs)
    .crossJoin(spend)
    .where(and(rowsWithin(spend, filter), gt(spend.calls, 0)))
    .get();
  return row?.sessions ?? 0;
}
