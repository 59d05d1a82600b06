import { and, eq, type SQL } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { unwritten } from "@/db/schema/spend";
import { emptyUsage, type Usage } from "@/lib/facts/usage";
import type { Filter } from "@/lib/query/filter";
import { rowsWithin } from "@/lib/query/scope";
import { usageTotals } from "@/lib/query/sums";

/** What clients' own meters counted beyond the calls under a filter. It is never part of a total. */
export function getUnwritten(db: Db, filter: Filter): Usage {
  // A meter does not say which agent spent it.
  return filter.agent.length > 0 ? emptyUsage() : sumOf(db, rowsWithin(unwritten, filter));
}

export function getUnwrittenOfSession(db: Db, session: string): Usage {
  return sumOf(db, and(eq(runs.session, session), eq(unwritten.runId, runs.id)));
}

function sumOf(db: Db, kept: SQL | undefined): Usage {
  return db.select(usageTotals(unwritten)).from(runs).crossJoin(unwritten).where(kept).get() ?? emptyUsage();
}
