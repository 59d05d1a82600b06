import type { Call, Stored } from "./types";
import { rawOf } from "./usage";

export function byPlace(a: Stored, b: Stored): number {
  return a.clock - b.clock || a.offset - b.offset;
}

/** Of two readings of one line, the later comes from the better parser. */
function byPlaceThenNewest(a: Stored, b: Stored): number {
  return byPlace(a, b) || b.fileId - a.fileId;
}

/** A line written mid-stream has a placeholder output, and a fork's copy may have no counts at all. */
function hasBetterUsage(call: Call, other: Call): boolean {
  return (call.output - other.output || +call.proven - +other.proven || rawOf(call) - rawOf(other)) > 0;
}

/** Takes the usage whole from one line: a maximum per counter could mix two models' counts. */
export function mergeCall(call: Stored<Call>, other: Call): void {
  const at = Math.min(call.at, other.at);
  const proven = call.proven || other.proven;
  // A later line can reveal that a call was a compaction.
  const side = call.side ?? other.side;
  const request = call.request || other.request;
  const branch = call.branch ?? other.branch;
  if (hasBetterUsage(other, call)) {
    const { clock, fileId, offset, copied, missReason } = call;
    Object.assign(call, other, { clock, fileId, offset, copied });
    call.missReason ??= missReason;
  }
  call.at = at;
  call.proven = proven;
  call.side = side;
  call.request = request;
  call.branch = branch;
  call.clientVersion ??= other.clientVersion;
  call.effort ??= other.effort;
}

function absorb(first: Stored, later: Stored): void {
  // The newest file is the likeliest to still be there when its text is asked for.
  let takesPlace = later.fileId > first.fileId;
  if (first.type === "call" && later.type === "call") {
    // But a call stays with the file that has its counts, since reading a file again replaces that file's facts.
    if (first.fileId !== later.fileId && hasBetterUsage(later, first)) takesPlace = true;
    else if (hasBetterUsage(first, later)) takesPlace = false;
    mergeCall(first, later);
    first.copied &&= later.copied;
  }
  if (first.type === "request" && later.type === "request" && first.origin === "local") first.origin = later.origin;
  if (takesPlace) [first.fileId, first.offset] = [later.fileId, later.offset];
}

/**
 * One thread's facts, each once and in order, whatever the order in which its reads arrived.
 * It reuses the objects that it is given.
 */
export function mergeFacts(reads: readonly Stored[][]): Stored[] {
  // `concat` is many times faster than `flat`.
  const all = reads.length === 1 ? (reads[0] ?? []) : ([] as Stored[]).concat(...reads).sort(byPlaceThenNewest);
  const merged = new Map<number, Stored>();
  let hasMoved = false;
  for (const fact of all) {
    const first = merged.get(fact.id);
    if (!first) merged.set(fact.id, fact);
    else {
      hasMoved ||= first.fileId !== fact.fileId;
      absorb(first, fact);
    }
  }
  const facts = merged.size === all.length ? all : [...merged.values()];
  return hasMoved ? facts.sort(byPlace) : facts;
}
