import { compareText } from "@/lib/collections";
import type { Change } from "@/lib/settings/schema";

export function isSameChange(a: Change, b: Change): boolean {
  return a.day === b.day && a.label === b.label && a.project === b.project;
}

/** The changes that reach any of these projects, latest first. No project stands for all of them. */
export function changesReaching<Item extends Pick<Change, "day" | "project">>(
  changes: readonly Item[],
  projects: readonly string[],
): Item[] {
  return changes
    .filter(({ project }) => project === null || projects.length === 0 || projects.includes(project))
    .sort((a, b) => compareText(b.day, a.day));
}

/** What opens a change on /changes. `for` is its own project, apart from the reader's filter. */
export function changeParams({ day, project }: Pick<Change, "day" | "project">): { at: string; for: string | null } {
  return { at: day, for: project };
}
