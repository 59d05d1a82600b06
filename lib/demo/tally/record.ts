import type { Counters } from "@/lib/facts/usage";
import type { Model } from "../story/models";

export interface CallRecord extends Counters {
  at: number;
  model: Model;
  isProven: boolean;
}

export interface RunRecord {
  agent: string;
  calls: CallRecord[];
}

/** What the generator knows that it wrote, noted as it writes and never read back from a file. */
export interface SessionRecord {
  id: string;
  title: string;
  project: string;
  runs: RunRecord[];
  compactions: CallRecord[];
  /** The time of each. */
  requests: number[];
  scriptedRequests: number[];
  hookBlocks: number;
  /** A name for each use. */
  skillUses: string[];
  mcpUses: string[];
  /** One for each sub-agent whose files are missing. Only the client's own total holds them. */
  lost: SessionRecord[];
}

export function emptyRecord(id: string, title: string, project: string): SessionRecord {
  const lists = { runs: [], compactions: [], requests: [], scriptedRequests: [], skillUses: [], mcpUses: [], lost: [] };
  return { id, title, project, hookBlocks: 0, ...lists };
}

export function callsOf(session: SessionRecord): CallRecord[] {
  return [...session.runs.flatMap((run) => run.calls), ...session.compactions];
}
