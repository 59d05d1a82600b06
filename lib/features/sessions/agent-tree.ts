import type { Run, Session } from "@/lib/analysis/session-types";
import { sizeOfRun } from "@/lib/analysis/timeline";
import type { Usage } from "@/lib/facts/usage";

const BRIEF_PREVIEW_CHARS = 300;

export interface AgentNode extends Pick<Run, "id" | "agent" | "brief" | "durationMs"> {
  task: string;
  size: Usage;
  children: AgentNode[];
}

export function taskOf({ description, agent }: Run): string {
  return description ?? agent;
}

export function childrenOf(session: Session, parent: Run): Run[] {
  return session.runs.filter(({ launchedBy }) => launchedBy?.run === parent);
}

export function descendantsOf(session: Session, parent: Run): Run[] {
  return childrenOf(session, parent).flatMap((child) => [child, ...descendantsOf(session, child)]);
}

export function ancestorsOf({ launchedBy }: Run): Run[] {
  return launchedBy && launchedBy.run.role !== "main" ? [...ancestorsOf(launchedBy.run), launchedBy.run] : [];
}

export function treeOf(session: Session, runs: Run[]): AgentNode[] {
  return runs.map((run) => ({
    id: run.id,
    agent: run.agent,
    task: taskOf(run),
    brief: run.brief?.slice(0, BRIEF_PREVIEW_CHARS) ?? null,
    durationMs: run.durationMs,
    size: sizeOfRun(run),
    children: treeOf(session, childrenOf(session, run)),
  }));
}
