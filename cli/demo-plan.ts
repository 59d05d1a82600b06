import { and, eq, gt, max, min } from "drizzle-orm";
import { openArchive } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { spend } from "@/db/schema/spend";
import { demoReadings } from "@/lib/demo/plan-readings";
import { getLimitHits } from "@/lib/features/limits/queries/hits";
import { leaveReadings } from "@/lib/features/status-line/record";
import { importReadings } from "@/lib/features/status-line/upkeep";
import { everything } from "@/lib/query/filter";
import { total } from "@/lib/query/sums";

const EVERY_MS = 30_000;

/**
 * Stands in for the status line of the demo's user: gives the readings so far, then those of the sessions under way,
 * until the function that it gives is called.
 */
export function reportDemoPlan(dataFolder: string): () => void {
  const db = openArchive(dataFolder);
  const hits = getLimitHits(db, everything("UTC")).map(({ at }) => at);
  let reportedUntil = 0;
  const report = (): void => {
    const spending = db
      .select({
        at: max(spend.lastCallAt).mapWith(Number),
        session: min(runs.session).mapWith(String),
        cost: total(spend.cost),
      })
      .from(runs)
      .crossJoin(spend)
      .where(and(eq(spend.runId, runs.id), eq(runs.client, "claude-code"), gt(spend.calls, 0)))
      .groupBy(spend.at)
      .orderBy(spend.at)
      .all();
    leaveReadings(
      dataFolder,
      demoReadings(spending, hits).filter(({ at }) => at > reportedUntil),
    );
    reportedUntil = spending.at(-1)?.at ?? 0;
  };
  report();
  importReadings(db);
  const timer = setInterval(report, EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    db.$client.close();
  };
}
