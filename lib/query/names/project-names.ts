import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { projects } from "@/db/schema/sessions";

export interface ProjectName {
  directory: string;
  name: string;
}

/** As `getProjectFolders`, without its pass over the runs. */
export function getProjectNames(db: Db): ProjectName[] {
  return db.select().from(projects).orderBy(projects.directory).all();
}

export function getProjectName(db: Db, directory: string): string {
  return db.select().from(projects).where(eq(projects.directory, directory)).get()?.name ?? directory;
}
