import type { Db } from "@/db/connection";

/** Changes with every commit, whether by another connection or by this one. It means nothing to another connection. */
export function getArchiveVersion(db: Db): string {
  const sql = "SELECT data_version || '.' || total_changes() FROM pragma_data_version";
  return db.$client.prepare(sql).pluck().get() as string;
}
