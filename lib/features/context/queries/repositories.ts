import type { Db } from "@/db/connection";
import { projects } from "@/db/schema/sessions";
import { touches } from "@/db/schema/spend";
import { nameProjects } from "@/lib/analysis/projects";
import { cachedUntilChanged } from "@/lib/query/cache/until-changed";
import { folderKey } from "@/lib/util/folders";

/** The name under which files of no known repository are ranked. No folder can have it. */
export const OUTSIDE = "/";

export interface RepositoryFile {
  repository: string;
  /** From the repository's root, or in full outside any. */
  path: string;
}

/** Places a path in the innermost of the archive's projects, or of the repositories beside them in which tools worked. */
export const getRepositories = cachedUntilChanged((db: Db): ((path: string) => RepositoryFile) => {
  const known = db.select().from(projects).all();
  const beside = db.selectDistinct({ directory: touches.directory }).from(touches).all();
  const directories = new Set([...known, ...beside].map(({ directory }) => directory));
  const names = nameProjects(
    [...directories],
    Object.fromEntries(known.map(({ directory, name }) => [directory, name])),
  );
  const nameByKey = new Map([...names].map(([directory, name]) => [folderKey(directory), name]));
  return (path) => {
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
      const repository = nameByKey.get(folderKey(path.slice(0, end)));
      if (repository) return { repository, path: path.slice(end + 1) };
    }
    return { repository: OUTSIDE, path };
  };
});
