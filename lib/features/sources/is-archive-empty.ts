import type { Db } from "@/db/connection";
import { files, forgottenFiles } from "@/db/schema/facts";

/** True until a file has been imported. */
export function isArchiveEmpty(db: Db): boolean {
  return [files, forgottenFiles].every((table) => !db.select({ id: table.id }).from(table).limit(1).get());
}
