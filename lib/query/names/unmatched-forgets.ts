import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { forgottenProjects } from "@/db/schema/facts";

/** The entries of `forgottenProjects` for which no session was ever found. */
export function getUnmatchedForgets(db: Db): string[] {
  const rows = db.select().from(forgottenProjects).where(eq(forgottenProjects.hasMatched, false)).all();
  return rows.map(({ entry }) => entry);
}
