import { groupBy } from "@/lib/collections";

export const UNKNOWN_DIRECTORY = "unknown";

/** `repo/.claude/worktrees/name`, `repo/.worktrees/name`, and the sibling folder `repo-worktrees/name`. */
const WORKTREE =
  /(?<!^(?:[A-Z]:)?\/(?:(?:home|Users)\/[^/]+|root)|\/(?:git|\.claude|))(?:\/\.claude\/|\/\.|[-.])worktrees\/.*$/;

/** Codex and Claude Desktop keep worktrees in a folder of their own, which names the repository but not its place. */
const DETACHED_WORKTREE = /(?:(\/\.codex\/worktrees)\/[^/]+|(\/\.claude-worktrees))(\/[^/]+).*$/;
const DETACHED_PROJECT = /\/(?:\.codex\/|\.claude-)worktrees(\/[^/]+)$/;

/** A working directory as a project: with forward slashes, and with a worktree folded into its repository. */
export function projectDirectory(directory: string): string {
  return withForwardSlashes(directory)
    .replace(DETACHED_WORKTREE, "$1$2$3")
    .replace(WORKTREE, "")
    .replace(/(?<=.)\/$/, "");
}

/** A file's path as it would be in its repository, if it is in a worktree. */
export function pathInRepository(path: string): string {
  return withForwardSlashes(path).replace(WORKTREE, (inWorktree) => inWorktree.replace(/^.*?worktrees\/[^/]*/, ""));
}

/** By its shape alone, since the machine that wrote it may not be this one. */
export function fullPath(directory: string, path: string): string {
  return /^(?:[/\\~]|[a-z]:)/i.test(path) ? path : `${directory}/${path.replace(/^\.[/\\]/, "")}`;
}

function withForwardSlashes(path: string): string {
  return path.startsWith("/") ? path : path.replaceAll("\\", "/").replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

/** Folders whose children are people or the system, and folders that every home has. */
const NO_REPOSITORIES = /^(?:[A-Z]:)?\/(?:(?:home|Users|tmp|var|usr|opt|mnt)\/)?$/;
const NOT_A_REPOSITORY = /^(?:\..*|Desktop|Documents|Downloads|Library|Pictures|AppData|node_modules|tmp)$/;

/** The folder beside a project's own that a path is in. Paths are never opened, so this goes by their shape. */
export function siblingRepository(directory: string, path: string): string | null {
  const parent = directory.slice(0, directory.lastIndexOf("/") + 1);
  const normal = withForwardSlashes(path);
  const end = normal.indexOf("/", parent.length);
  if (parent === "" || end < 0 || !normal.startsWith(parent) || normal.startsWith(`${directory}/`)) return null;
  if (NO_REPOSITORIES.test(parent) || NOT_A_REPOSITORY.test(normal.slice(parent.length, end))) return null;
  const sibling = projectDirectory(normal.slice(0, end + 1));
  return sibling === directory ? null : sibling;
}

/** Names each directory by as little of its end as tells it from the others, unless the user has named it. */
export function nameProjects(directories: readonly string[], chosen: Record<string, string>): Map<string, string> {
  const names = new Map(Object.entries(chosen).map(([directory, name]) => [projectDirectory(directory), name]));
  const repositories = repositoriesOfDetached(directories);
  let unnamed = directories.filter((directory) => !names.has(directory) && !repositories.has(directory));
  for (let depth = 1; unnamed.length > 0; depth++) {
    const groups = groupBy(unnamed, (directory) => directory.split("/").slice(-depth).join("/") || directory);
    unnamed = [];
    for (const [name, [directory, ...namesakes]] of groups) {
      if (namesakes.length === 0) names.set(directory as string, name);
      else unnamed.push(directory as string, ...namesakes);
    }
  }
  for (const [worktree, repository] of repositories) {
    if (!names.has(worktree)) names.set(worktree, names.get(repository) ?? repository);
  }
  return names;
}

/** A detached worktree belongs to the repository of its name, if there is only one. */
function repositoriesOfDetached(directories: readonly string[]): Map<string, string> {
  const repositories = new Map<string, string>();
  for (const directory of directories) {
    const name = DETACHED_PROJECT.exec(directory)?.[1];
    if (name === undefined) continue;
    const [only, ...others] = directories.filter((other) => other.endsWith(name) && !DETACHED_PROJECT.test(other));
    if (only !== undefined && others.length === 0) repositories.set(directory, only);
  }
  return repositories;
}
