import { pathInRepository } from "@/lib/analysis/projects";
import { HOME, isWorktreeStore } from "@/lib/analysis/worktrees";

/** Build tools check a repository out deep in one of its own hidden folders, as in `shop/.build/job-7/copy`. */
const HIDDEN_CHECKOUT = new RegExp(`(?<!${HOME}|^)/\\.[^/]+(?:/[^/]+){2,}(?=/(?:AGENTS|CLAUDE)\\.md$)`);

/** A file that a context opens with lies where the agent works. One that comes later may be a dependency's. */
export function instructionPath(path: string, opensContext: boolean): string {
  const inRepository = pathInRepository(path);
  return opensContext ? inRepository.replace(HIDDEN_CHECKOUT, "") : inRepository;
}

/** `/shop/AGENTS.md`, for that file in a tool's store of the worktrees of `shop`. */
function pathInStore(path: string): string | null {
  const parts = path.split("/");
  const repository = parts.findIndex((_, index) => isWorktreeStore(parts.slice(0, index + 1).join("/")));
  return repository < 0 ? null : `/${parts.slice(repository).join("/")}`;
}

/** A store does not say where its repository is. Its files are those of the same name, where there is only one. */
export function originalsOf(paths: ReadonlySet<string>): Map<string, string> {
  const endings = new Map(Array.from(paths, (path) => [path, pathInStore(path)]));
  const outside = [...paths].filter((path) => endings.get(path) === null);
  const originals = new Map<string, string>();
  for (const [path, ending] of endings) {
    const [only, other] = ending === null ? [] : outside.filter((candidate) => candidate.endsWith(ending));
    if (only !== undefined && other === undefined) originals.set(path, only);
  }
  return originals;
}
