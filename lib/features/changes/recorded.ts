import { createHash } from "node:crypto";
import type { Db } from "@/db/connection";
import { lastName, projectKey } from "@/lib/analysis/projects";
import type { ParamChanges } from "@/lib/query/links";
import { getProjectNames, type ProjectName } from "@/lib/query/names/project-names";
import type { Settings, StoredChange } from "@/lib/settings/schema";
import { compareText } from "@/lib/util/collections";

export interface Change extends StoredChange {
  id: string;
}

function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

/** A change written by hand has no id, or that of the entry it was copied from. It gets one from its content. */
export function withIds(changes: readonly StoredChange[]): Change[] {
  const taken = new Set<string>();
  return changes.map((change) => {
    let id = change.id;
    while (id === null || taken.has(id)) id = shortHash([id, change.day, change.label, change.project].join());
    taken.add(id);
    return { ...change, id };
  });
}

/** `project` is a folder or a name. A name that no project has may be what a folder was called before it was named. */
function findProject(known: readonly ProjectName[], project: string): ProjectName | undefined {
  const named = known.find(({ name, directory }) => name === project || directory === project);
  if (named) return named;
  const key = projectKey(project);
  const matches = known.filter(
    ({ directory }) => projectKey(directory) === key || lastName(directory) === project.toLowerCase(),
  );
  return new Set(matches.map(({ name }) => name)).size === 1 ? matches[0] : undefined;
}

function withProjectsAs(form: keyof ProjectName, db: Db, changes: readonly StoredChange[]): Change[] {
  const known = changes.some(({ project }) => project !== null) ? getProjectNames(db) : [];
  return withIds(changes).map((change) => ({
    ...change,
    project: change.project && (findProject(known, change.project)?.[form] ?? change.project),
  }));
}

/** Each under its project's present name. */
export function getChanges(db: Db, { changes }: Pick<Settings, "changes">): Change[] {
  return withProjectsAs("name", db, changes);
}

/** As they are saved: with their ids, and with a folder for each project, which a new name leaves as it is. */
export function pinned(db: Db, changes: readonly StoredChange[]): Change[] {
  return withProjectsAs("directory", db, changes);
}

/** The changes that reach any of these projects, latest first. No project stands for all of them. */
export function changesReaching(changes: readonly Change[], projects: readonly string[]): Change[] {
  return changes
    .filter(({ project }) => project === null || projects.length === 0 || projects.includes(project))
    .sort((a, b) => compareText(b.day, a.day));
}

/** What opens a change on /changes, on its own metric. Its day and project keep the link useful once it is removed. */
export function changeParams({ id, day, project, unit }: Change): ParamChanges {
  return { change: id, at: day, for: project, metric: null, ...(unit && { unit: null }) };
}
