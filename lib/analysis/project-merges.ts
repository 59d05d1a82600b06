import { groupBy, maxBy, sumBy } from "@/lib/util/collections";
import { folderKey } from "@/lib/util/folders";
import { lastName, nameProjects, projectKey } from "./projects";

export interface ProjectFolder {
  directory: string;
  name: string;
  sessions: number;
}

/** Two projects that are likely one. Only the user can tell, since paths are never opened. */
export interface Merge {
  reason: "subFolder" | "sameName";
  from: ProjectFolder;
  into: ProjectFolder;
}

/** By key: a root, a home, or a folder in which people keep their projects. */
const HOLDS_PROJECTS =
  /^(?:[a-z]:)?(?:\/(?:home|users)\/[^/]+|\/[^/]*)?$|\/(?:code|work|workspaces?|projec?ts?|repos?|git|github|dev|src|sites|documents|desktop|downloads|tmp)$/i;
/** Names that unrelated folders share. */
const COMMON_NAME =
  /^(?:src|apps?|api|web|lib|docs?|tests?|scripts|client|server|frontend|backend|main|te?mp|unknown)$/;
const CLONE_SUFFIX = /[-_ ](?:\d|copy|copie|clone)$/;

/** At most one for each project, and those that move the most sessions first. */
export function likelyMerges(folders: readonly ProjectFolder[]): Merge[] {
  const byKey = new Map(folders.map((folder) => [folderKey(folder.directory), folder]));
  const namesakes = groupBy(folders, repositoryName);
  const mergeOf = (from: ProjectFolder): Merge | undefined => {
    const parent = outermostAround(from, byKey);
    if (parent) return { reason: "subFolder", from, into: parent };
    if (COMMON_NAME.test(repositoryName(from)) || HOLDS_PROJECTS.test(folderKey(from.directory))) return undefined;
    const busiest = maxBy(namesakes.get(repositoryName(from)) ?? [], ({ sessions }) => sessions);
    return busiest && { reason: "sameName", from, into: busiest };
  };
  const merges = folders.flatMap((folder) => mergeOf(folder) ?? []).filter(({ from, into }) => from.name !== into.name);
  return [...groupBy(merges, ({ from }) => from.name).values()]
    .sort((a, b) => sessionsMoved(b) - sessionsMoved(a))
    .flatMap((ofProject) => ofProject.slice(0, 1));
}

function sessionsMoved(merges: Merge[]): number {
  return sumBy(merges, ({ from }) => from.sessions);
}

function repositoryName({ directory }: ProjectFolder): string {
  return lastName(directory).replace(CLONE_SUFFIX, "");
}

function outermostAround(folder: ProjectFolder, byKey: Map<string, ProjectFolder>): ProjectFolder | undefined {
  const key = folderKey(folder.directory);
  for (let end = key.indexOf("/"); end >= 0; end = key.indexOf("/", end + 1)) {
    const around = byKey.get(key.slice(0, end));
    if (around && !HOLDS_PROJECTS.test(key.slice(0, end))) return around;
  }
  return undefined;
}

type Chosen = Record<string, string>;

/** Gives every folder of both projects one name. It is saved for all, so that no later namesake can part them. */
export function withMerged(chosen: Chosen, directories: readonly string[], from: string, into: string): Chosen {
  const names = nameProjects(directories, chosen);
  const [fromName, intoName] = [names.get(from), names.get(into)];
  if (!fromName || !intoName) return chosen;
  const isMerged = (name: string | undefined): boolean => name === fromName || name === intoName;
  // A name such as `work/shop` was only that long to tell it from its namesakes.
  const short = into.endsWith(`/${intoName}`) ? into.slice(into.lastIndexOf("/") + 1) : intoName;
  const isTaken = [...names.values()].some((name) => !isMerged(name) && `/${name}`.endsWith(`/${short}`));
  const merged = directories.filter((directory) => isMerged(names.get(directory)));
  return withNames(
    chosen,
    merged.map((directory) => [directory, isTaken ? intoName : short]),
  );
}

/** Replaces what was saved under any spelling of those folders. An empty name gives a folder back its own. */
export function withNames(chosen: Chosen, given: readonly (readonly [directory: string, name: string])[]): Chosen {
  const replaced = new Set(given.map(([directory]) => projectKey(directory)));
  const others = Object.entries(chosen).filter(([directory]) => !replaced.has(projectKey(directory)));
  return Object.fromEntries([...others, ...given.filter(([, name]) => name !== "")]);
}
