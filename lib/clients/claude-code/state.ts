import type { RequestOrigin, Thread } from "@/lib/facts/types";
import type { JsonObject } from "../json";
import { agentOf, sessionOf, workflowOf } from "./paths";

export interface State {
  /** What the file's path says. */
  file: Thread & { workflow: string | null; isMeta: boolean };
  /** The thread of the latest line, for the records that name none. */
  thread: Thread;
  /** Threads whose directory has been noted. */
  opened: string[];
  /** Whether the file's first line answers another. Null until there is one. */
  continues: boolean | null;
  at: number;
  branch: string | null;
  firstPrompt: number | null;
  lastCall: number;
  /** A slash command that has not yet reached the model. */
  command: { id: number; at: number; name: string; origin: RequestOrigin } | null;
  /** The latest `Skill` calls, whose bodies are yet to come. */
  skillCalls: [toolUseId: string, skill: string][];
  /** The compaction call that awaits its answer. */
  compaction: { model: string; agent: string | null } | null;
  titles: number;
  lastTitles: { [type: string]: number };
  hasTypeHint: boolean;
  rendersAttachments: boolean;
}

export function start(path: string): State {
  const thread = { session: sessionOf(path), agent: agentOf(path) };
  return {
    file: { workflow: workflowOf(path), isMeta: path.endsWith(".meta.json"), ...thread },
    thread,
    opened: [],
    continues: null,
    at: 0,
    branch: null,
    firstPrompt: null,
    lastCall: 0,
    command: null,
    skillCalls: [],
    compaction: null,
    titles: 0,
    lastTitles: {},
    hasTypeHint: false,
    rendersAttachments: false,
  };
}

/** A record with its envelope read. */
export interface Line {
  record: JsonObject;
  /** The same in every copy of the line. */
  key: string;
  at: number;
  branch: string | null;
  inAgent: boolean;
  /** The session in which it was first written. */
  origin: string;
  copied: boolean;
}
