import type { Db } from "@/db/connection";
import { perConnection } from "@/db/statements";

const version = perConnection((db) =>
  db.$client.prepare("SELECT data_version || '.' || total_changes() FROM pragma_data_version").pluck(),
);

/** Changes with every commit, whether by another connection or by this one. It means nothing to another connection. */
export function getArchiveVersion(db: Db): string {
  return version(db).get() as string;
}
