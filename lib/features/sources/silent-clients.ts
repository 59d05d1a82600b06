import { and, eq, gt, max, not, sql } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { files } from "@/db/schema/facts";
import { clientLabel } from "@/lib/clients/registry";
import { groupBy, maxBy, sumBy } from "@/lib/util/collections";

export interface SilentClient {
  label: string;
  /** The latest of its files that gave no call. */
  path: string;
}

/** Some clients log a call after all that it wrote, and restate old replies after a compaction. */
const USUAL_AFTER_CALL = 30;
/** What a reply that is under way, or was interrupted, can leave in a new session. */
const USUAL_IN_NEW_FILES = 5;

/** The clients whose latest files hold replies or unknown records, and give no call. */
export function getSilentClients(db: Db): SilentClient[] {
  const isHealthy = sql`(${files.hasCalls} AND ${files.recordsSinceCall} <= ${USUAL_AFTER_CALL})`;
  const { client, path, modifiedAt, recordsSinceCall } = files;
  const silent = db
    .select({ client, path, modifiedAt, recordsSinceCall })
    .from(files)
    .where(and(eq(files.status, "present"), gt(recordsSinceCall, 0), not(isHealthy)))
    .all();
  return [...groupBy(silent, (file) => file.client)].flatMap(([name, own]) => {
    const healthy = db.select({ at: max(modifiedAt) }).from(files);
    const healthyAt = healthy.where(and(eq(client, name), eq(files.status, "present"), isHealthy)).get()?.at ?? 0;
    const since = own.filter((file) => file.modifiedAt >= healthyAt);
    const latest = maxBy(since, (file) => file.modifiedAt);
    const isUnusual = sumBy(since, (file) => file.recordsSinceCall) > (healthyAt ? USUAL_IN_NEW_FILES : 0);
    return latest && isUnusual ? { label: clientLabel(name), path: latest.path } : [];
  });
}
