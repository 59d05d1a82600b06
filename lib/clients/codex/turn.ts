import { checksum } from "@/lib/facts/create";
import { factId } from "@/lib/facts/ids";
import { asText, type JsonObject } from "../json";
import { type CodexState, newTurn, type Turn } from "./state";

/** One record of a rollout, out of its envelope. */
export interface Line {
  at: number;
  payload: JsonObject;
  /** Known to be replayed from another thread. Not every copy can be told from its own file. */
  copied: boolean;
}

/** Ids that count from zero in each process, and so name no turn across threads. */
const COUNTED_ID = /^(?:auto-compact-)?\d+$/;
const UUID_V7 = /^[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f]{3}-/;

export function enterTurn(state: CodexState, turnId: unknown): void {
  const id = asText(turnId);
  if (id === undefined || id === state.turn.id) return;
  state.turn = newTurn(COUNTED_ID.test(id) ? null : id);
  state.outcomes = {};
  state.patches = {};
}

/** A conversation brought over from another program: Codex made none of its calls. */
export function isImported(turn: Turn): boolean {
  return turn.id?.includes("external-import-turn-") ?? false;
}

/** Copies get new timestamps, but a version 7 UUID starts with its time: a turn older than its thread is inherited. */
export function isInherited(state: CodexState): boolean {
  if (!state.forked) return false;
  const turn = state.turn.id ?? "";
  const predates = UUID_V7.test(turn) && UUID_V7.test(state.id) ? turn.slice(0, 13) < state.id.slice(0, 13) : null;
  // Migration moves the stated boundary to the end of the file, so the turn's own age overrules it.
  return state.ownFrom === null ? predates === true : predates !== false;
}

/**
 * The id of something that Codex may write in two forms, and copy into other threads under new timestamps.
 * It is the turn, the content, and how often the turn has held that content in this form.
 * `witness` tells a second occurrence from the same line written twice.
 */
export function idInTurn(state: CodexState, form: string, content: string, witness: string | number): number {
  const { turn } = state;
  if (turn.id === null) return factId(`codex:${state.root}:${state.totals}:${content}`);
  const key = checksum(`${form}:${content}`);
  const mark = checksum(String(witness));
  const marks = turn.seen[key] ?? [];
  if (!marks.includes(mark)) turn.seen[key] = [...marks, mark];
  return factId(`codex:${turn.id}:${turn.seen[key]?.indexOf(mark)}:${content}`);
}
