import { countDistinct } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { runs } from "@/db/schema/sessions";
import { remembered } from "../remembered";

export interface ProjectFolder {
  directory: string;
  name: string;
  sessions: number;
}

/** Every working directory in the archive. */
export const getProjectFolders = remembered((db: Db): ProjectFolder[] => {
  return db
    .select({ directory: runs.directory, name: runs.project, sessions: countDistinct(runs.session) })
    .from(runs)
    .groupBy(runs.directory)
    .orderBy(runs.project, runs.directory)
    .all();
});
