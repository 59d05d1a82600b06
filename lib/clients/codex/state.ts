import type { Call, ChangedLines, Outcome, Speed, Thread } from "@/lib/facts/types";
import { isTitleIndex, threadIdOf } from "./paths";

export interface Turn {
  id: string | null;
  hasRecord: boolean;
  /** For each form and content seen in this turn, what told its occurrences apart. Checksums only. */
  seen: Record<number, number[]>;
}

export function newTurn(id: string | null): Turn {
  return { id, hasRecord: false, seen: {} };
}

/** Input, cached input, cache writes, output, reasoning and total, as Codex counts them. */
export type Tokens = [number, number, number, number, number, number];

export interface CodexState {
  /** The file is the index of titles, and no rollout. */
  listsTitles: boolean;
  /** The file's own thread. Taken from its name until the first `session_meta`. */
  id: string;
  thread: Thread;
  identified: boolean;
  /** The oldest ancestor that the file names. */
  root: string;
  /** Whether the thread continues another's history. */
  forked: boolean;
  /** The ordinal at which a paginated sub-agent says that its own lines begin, until a line reaches it. */
  ownFrom: number | null;
  scripted: boolean;
  /** What the next prompt is, if a schedule sends it: the start of its own thread, or a wake-up in another. */
  scheduled: "scripted" | "wake" | null;
  briefed: boolean;
  reviewing: boolean;
  /** Whether the next message from another agent starts a turn. */
  wakes: boolean;
  version: string | null;
  model: string | null;
  effort: string | null;
  speed: Speed;
  directory: string | null;
  branch: string | null;
  turn: Turn;
  totals: Tokens | null;
  /** The latest usage record, which a compaction may then name as its own request. */
  lastRecord: { response: string; call: Call } | null;
  compactionResponse: string | null;
  /** How tool calls of this turn ended, by `call_id`, from events that precede their results. */
  outcomes: Record<string, Outcome>;
  /** What the patches that await a result changed, likewise. */
  patches: Record<string, ChangedLines>;
  /** The latest percentage of each window, by limit and length. */
  quotas: Record<string, number>;
}

export function start(path: string): CodexState {
  const id = threadIdOf(path);
  return {
    listsTitles: isTitleIndex(path),
    id,
    thread: { session: id, agent: null },
    identified: false,
    root: id,
    forked: false,
    ownFrom: null,
    scripted: false,
    scheduled: null,
    briefed: false,
    reviewing: false,
    wakes: false,
    version: null,
    model: null,
    effort: null,
    speed: "standard",
    directory: null,
    branch: null,
    turn: newTurn(null),
    totals: null,
    lastRecord: null,
    compactionResponse: null,
    outcomes: {},
    patches: {},
    quotas: {},
  };
}
