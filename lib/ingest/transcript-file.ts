import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { files } from "@/db/schema/facts";

/** Where a fact was read from. */
export function getTranscriptFile(db: Db, id: number): { path: string; client: string } | undefined {
  return db.select({ path: files.path, client: files.client }).from(files).where(eq(files.id, id)).get();
}
