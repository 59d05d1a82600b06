import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { projects } from "@/db/schema/sessions";

export function getProjectName(db: Db, directory: string): string {
  return db.select().from(projects).where(eq(projects.directory, directory)).get()?.name ?? directory;
}
