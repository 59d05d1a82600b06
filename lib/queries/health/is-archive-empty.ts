import type { Db } from "@/db/connection";
import { files } from "@/db/schema/facts";

/** True until a file has been imported. */
export function isArchiveEmpty(db: Db): boolean {
  return db.select({ id: files.id }).from(files).limit(1).get() === undefined;
}
