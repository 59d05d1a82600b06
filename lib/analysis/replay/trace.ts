import type { Call } from "@/lib/facts/types";
import type { Counters } from "@/lib/usage/usage";
import type { Entry } from "../ledger";
import type { Run } from "../session-types";

/** A `compaction` reads the run's context and adds nothing to it. Any other side call is replayed as it was. */
export const ROLES = ["step", "compaction", "side"] as const;

/** A call, reduced to what prices it and places it in its context. */
export interface TracedCall
  extends Counters,
    Pick<Call, "at" | "model" | "context" | "fast" | "usOnly" | "proven" | "webSearches"> {
  role: (typeof ROLES)[number];
  afterCompaction: boolean;
  /** The API blamed a miss on a changed prompt, so a longer-lived cache would have missed too. */
  promptChanged: boolean;
}

export const PIECE_KINDS = ["result", "wholeRead", "skill", "mcp", "instructions"] as const;

/** A part of a context that a lever can cut. */
export interface Piece {
  /** The call that was first sent it. */
  call: number;
  kind: (typeof PIECE_KINDS)[number];
  tokens: number;
  /** The file, skill or server. Empty for a plain result. */
  name: string;
  /** Of an instruction file. */
  lines: number;
}

/** All that a replay needs of a run. Pieces are in the order of their calls. */
export interface Trace {
  prefix: number;
  calls: TracedCall[];
  pieces: Piece[];
}

/** What is read in place of a whole file: about 200 lines. A smaller file is no saving, so its name is not kept. */
export const EXCERPT_TOKENS = 2_000;

export function traceOf(run: Run): Trace {
  const calls: TracedCall[] = [];
  const callOfStep: number[] = [];
  let nextSide = 0;
  for (let index = 0; index <= run.steps.length; index++) {
    for (let side = run.sideCalls[nextSide]; side?.step === index; side = run.sideCalls[++nextSide]) {
      calls.push(traced(side.call, side.call.side === "compaction" ? "compaction" : "side", false));
    }
    const step = run.steps[index];
    if (step) callOfStep.push(calls.push(traced(step.call, "step", step.afterCompaction)) - 1);
  }
  const pieces = offeredPieces(run, callOfStep);
  for (const entry of run.ledger.entries) {
    if (entry.kind === "tool_result") pieces.push(resultPiece(entry, callOfStep[entry.step] as number));
  }
  return { prefix: Math.round(run.ledger.prefix), calls, pieces: pieces.sort((a, b) => a.call - b.call) };
}

function traced(call: Call, role: TracedCall["role"], afterCompaction: boolean): TracedCall {
  return {
    at: call.at,
    model: call.model,
    context: call.context,
    input: call.input,
    cacheWrite: call.cacheWrite,
    cacheWrite1h: call.cacheWrite1h,
    cacheRead: call.cacheRead,
    output: call.output,
    webSearches: call.webSearches,
    role,
    fast: call.fast,
    usOnly: call.usOnly,
    proven: call.proven,
    afterCompaction,
    promptChanged: call.missReason?.endsWith("_changed") ?? false,
  };
}

function resultPiece({ block, tokens }: Entry, call: number): Piece {
  const file = block?.action === "read" && block.range === null && tokens > EXCERPT_TOKENS ? block.target : null;
  return { call, kind: file ? "wholeRead" : "result", tokens: Math.round(tokens), name: file ?? "", lines: 0 };
}

/** An item counts once while it is in the context, however often the client lists it again. */
function offeredPieces({ offers, steps, ledger }: Run, callOfStep: readonly number[]): Piece[] {
  const pieces: Piece[] = [];
  const listedAt = new Map<string, number>();
  const isStillThere = (since: number, now: number): boolean =>
    since === 0 || !steps.slice(since + 1, now + 1).some((step) => step.afterCompaction);
  for (const offer of offers) {
    const { kind, step } = offer;
    const call = callOfStep[step];
    if (call === undefined || (kind !== "skill" && kind !== "mcp" && kind !== "instructions")) continue;
    for (const { name, chars, lines = 0, part = "" } of offer.items) {
      const key = `${kind} ${part} ${name}`;
      const since = listedAt.get(key);
      if (since !== undefined && isStillThere(since, step)) continue;
      listedAt.set(key, step);
      pieces.push({ call, kind, tokens: Math.round(chars / ledger.charsPerToken), name, lines });
    }
  }
  return pieces;
}
