import { eq } from "drizzle-orm";
import type { Db } from "@/db/connection";
import { projects } from "@/db/schema/sessions";
import { projectKey } from "@/lib/analysis/projects";
import type { Filter } from "../filter";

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

/** Names the projects that the filter gives by a folder, however it is spelled. */
export function withProjectNames(db: Db, filter: Filter): Filter {
  if (filter.project.length === 0) return filter;
  const known = getProjectNames(db);
  const nameOf = (given: string): string => {
    if (known.some(({ name }) => name === given)) return given;
    const key = projectKey(given);
    return known.find(({ directory }) => projectKey(directory) === key)?.name ?? given;
  };
  return { ...filter, project: [...new Set(filter.project.map(nameOf))] };
}
