import { desc, eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { files } from "@/db/schema/facts";

/** The paths of the transcripts that changed last, of those that still exist. */
export function getLatestFiles(db: Db, count: number): string[] {
  const present = db.select({ path: files.path }).from(files).where(eq(files.status, "present"));
  const latest = present.orderBy(desc(files.modifiedAt)).limit(count).all();
  return latest.map(({ path }) => path);
}
