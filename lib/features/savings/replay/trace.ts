import { readPartsOf } from "@/lib/analysis/file-reads";
import type { Entry } from "@/lib/analysis/ledger/entries";
import { pathInRepository } from "@/lib/analysis/projects";
import type { Run } from "@/lib/analysis/session-types";
import { nameOf } from "@/lib/archive/derive/rollup";
import { isMedia } from "@/lib/facts/media";
import type { Call } from "@/lib/facts/types";
import type { Counters } from "@/lib/facts/usage";
import { type Listing, tokensPerCharIn } from "@/lib/features/setup";

/** A `compaction` reads the run's context and adds nothing to it. Any other side call is replayed as it was. */
type Role = "step" | "compaction" | "side";

/** What prices a call. */
export type SentCall = Counters &
  Pick<Call, "at" | "model" | "context" | "speed" | "regional" | "proven" | "webSearches">;

/** A call, reduced to what prices it and places it in its context. */
export interface TracedCall extends SentCall {
  role: Role;
  branch: string;
  afterCompaction: boolean;
  /** The API blamed a miss on a changed prompt, so a longer-lived cache would have missed too. */
  promptChanged: boolean;
}

/** A part of a context that a lever can cut. */
export interface Piece {
  /** The call that was first sent it. */
  call: number;
  kind: "result" | "wholeRead" | Listing["kind"];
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

/** What is read in place of a whole file: about 200 lines. A smaller file is no saving, so its name is not stored. */
export const EXCERPT_TOKENS = 2_000;

export function traceOf(run: Run, listings: readonly Listing[]): Trace {
  const calls: TracedCall[] = [];
  const callOfStep: number[] = [];
  let nextSide = 0;
  for (let index = 0; index <= run.steps.length; index++) {
    for (let side = run.sideCalls[nextSide]; side?.step === index; side = run.sideCalls[++nextSide]) {
      calls.push(traced(run, side.call, side.call.side === "compaction" ? "compaction" : "side", false));
    }
    const step = run.steps[index];
    if (step) callOfStep.push(calls.push(traced(run, step.call, "step", step.afterCompaction)) - 1);
  }
  const pieces = offeredPieces(run, listings, callOfStep);
  for (const entry of run.ledger.entries) {
    if (entry.kind === "tool_result") pieces.push(resultPiece(entry, callOfStep[entry.step] as number));
  }
  return { prefix: Math.round(run.ledger.prefix), calls, pieces: pieces.sort((a, b) => a.call - b.call) };
}

function traced(run: Run, call: Call, role: Role, afterCompaction: boolean): TracedCall {
  return {
    at: call.at - (call.at % 1000),
    model: call.model,
    branch: nameOf(run, call, "branch"),
    context: call.context,
    input: call.input,
    cacheWrite: call.cacheWrite,
    cacheWrite1h: call.cacheWrite1h,
    cacheRead: call.cacheRead,
    output: call.output,
    webSearches: call.webSearches,
    role,
    speed: call.speed,
    regional: call.regional,
    proven: call.proven,
    afterCompaction,
    promptChanged: call.missReason?.endsWith("_changed") ?? false,
  };
}

function resultPiece({ block, tokens }: Entry, call: number): Piece {
  const [read] = block && tokens > EXCERPT_TOKENS ? readPartsOf(block) : [];
  const path = read?.whole && read.share === 1 && !read.skill ? read.path : null;
  const name = path && !isMedia(path) ? pathInRepository(path) : "";
  return { call, kind: name ? "wholeRead" : "result", tokens: Math.round(tokens), name, lines: 0 };
}

/** Schemas, and lists sent again after a compaction, take the place of those in the prefix: they count once. */
function offeredPieces(run: Run, listings: readonly Listing[], callOfStep: readonly number[]): Piece[] {
  const tokensPerChar = tokensPerCharIn(run, listings);
  return listings.flatMap(({ kind, step, areSchemas, items }) => {
    const isReplacement = step > 0 && (areSchemas || run.steps[step]?.afterCompaction);
    const replaced = listings.filter(
      (other) =>
        isReplacement && other.kind === kind && other.areSchemas === areSchemas && other.step < (areSchemas ? step : 1),
    );
    const known = new Set(replaced.flatMap((other) => other.items.map(({ name }) => name)));
    const call = callOfStep[step] as number;
    return items
      .filter(({ name }) => !known.has(name))
      .map(({ name, chars, lines }) => ({ call, kind, tokens: Math.round(chars * tokensPerChar), name, lines }));
  });
}
