import type { Thread } from "@/lib/facts/types";
import type { JsonObject } from "../json";
import { sessionOf } from "./paths";
import type { RecentCall } from "./usage";

export interface CopilotState {
  /** Taken from the folder's name until the log's first event. */
  session: string;
  /** An event from before then was copied in by a fork. */
  startedAt: number;
  /** The session that the copied events come from. */
  origin: string | null;
  directory: string | null;
  branch: string | null;
  version: string | null;
  recentCalls: RecentCall[];
  /** The latest sub-agents that have had their brief. */
  briefed: string[];
  isCompacting: boolean;
  /** Null once the log is seen to record each call. */
  totals: Totals | null;
}

export function start(path: string): CopilotState {
  return {
    session: sessionOf(path) ?? "",
    startedAt: 0,
    origin: null,
    directory: null,
    branch: null,
    version: null,
    recentCalls: [],
    briefed: [],
    isCompacting: false,
    totals: { byModel: [], replies: 0 },
  };
}

/** A fork copies its origin's sub-agents under the same ids, so each session has threads of its own for them. */
export function threadOf(session: string, agent: string | undefined): Thread {
  return { session, agent: agent ? `${session}:${agent}` : null };
}

/** An event of the log. */
export interface Entry {
  key: string;
  at: number;
  copied: boolean;
  agent: string | undefined;
  data: JsonObject;
}

/** What the last shutdown stated, as a count of calls and then the four counters, and how many replies have come since. */
export interface Totals {
  byModel: [model: string, counts: number[]][];
  replies: number;
}
