import { and, eq, inArray, notInArray } from "drizzle-orm";
import { type Db, writing } from "@/db/connection";
import { forgottenProjects } from "@/db/schema/facts";
import { projectDirectory } from "@/lib/analysis/projects";
import { isWorktreeStore } from "@/lib/analysis/worktrees";
import { getFoldersOfProject } from "@/lib/query/folders-of-project";
import type { Settings } from "@/lib/settings/schema";
import { folderKey } from "@/lib/util/folders";
import { noteErased } from "./erased";
import { goesWith, withHome } from "./forgotten-folder";

/** The entries of `forgottenProjects` that take a working directory with them. For most, none. */
export type ForgottenBy = (directory: string) => string[];

/** Notes which folders each new entry stands for, while the archive still knows their names. False if nothing changed. */
export function holdForgottenProjects(db: Db, settings: Settings): boolean {
  const entries = [...new Set(settings.forgottenProjects)];
  const held = db.select().from(forgottenProjects).all();
  if (held.length === entries.length && held.every(({ entry }) => entries.includes(entry))) return false;
  writing(db, () => {
    db.delete(forgottenProjects).where(notInArray(forgottenProjects.entry, entries)).run();
    for (const entry of entries) {
      const folders = getFoldersOfProject(db, withHome(entry), settings.projectNames);
      db.insert(forgottenProjects).values({ entry, folders, hasMatched: false }).onConflictDoNothing().run();
    }
  });
  return true;
}

export function getForgottenBy(db: Db): ForgottenBy {
  const held = db.select().from(forgottenProjects).all();
  if (held.length === 0) return () => [];
  return (directory) => {
    const project = projectDirectory(directory);
    const places = [directory, project];
    if (isWorktreeStore(project)) {
      // It names its repository, which may have left the archive.
      places.push(
        ...getFoldersOfProject(
          db,
          project,
          {},
          held.flatMap(({ folders }) => folders),
        ),
      );
    }
    const takes = (folder: string, standsAlone: boolean): boolean =>
      places.some((place) => (standsAlone ? folderKey(folder) === folderKey(place) : goesWith(folder, place)));
    return held
      .filter(({ folders, standsAlone }) => folders.some((folder) => takes(folder, standsAlone)))
      .map(({ entry }) => entry);
  };
}

/** Call it within a write. */
export function noteMatched(db: Db, entries: string[]): void {
  const isFirstMatch = and(inArray(forgottenProjects.entry, entries), eq(forgottenProjects.hasMatched, false));
  // Even if the archive never held the project, the hook may have.
  if (db.update(forgottenProjects).set({ hasMatched: true }).where(isFirstMatch).run().changes > 0) noteErased(db);
}
