import type { Charge } from "@/lib/analysis/ledger/kinds";
import type { BilledCall } from "@/lib/analysis/session-types";
import { rawOf, weightedOf } from "@/lib/facts/usage";
import { sumBy } from "@/lib/util/collections";

/** A call's context, and all that the call used, its output included. */
export interface CallSize extends Charge {
  context: number;
}

const FIGURES = 4;

/** Single precision holds any context exactly, and a cost to seven digits. */
export function packCallSizes(calls: readonly BilledCall[]): Float32Array {
  const packed = new Float32Array(calls.length * FIGURES);
  calls.forEach(({ call, cost }, index) => {
    packed.set([call.context, rawOf(call), weightedOf(call), cost], index * FIGURES);
  });
  return packed;
}

export function contextsOf(slots: readonly Float32Array[]): Uint32Array {
  const contexts = new Uint32Array(sumBy(slots, (packed) => packed.length) / FIGURES);
  let count = 0;
  for (const packed of slots) for (let at = 0; at < packed.length; at += FIGURES) contexts[count++] = packed[at] ?? 0;
  return contexts;
}

export function forEachCallSize(packed: Float32Array, visit: (call: CallSize) => void): void {
  for (let at = 0; at < packed.length; at += FIGURES) {
    visit({
      context: packed[at] ?? 0,
      raw: packed[at + 1] ?? 0,
      weighted: packed[at + 2] ?? 0,
      cost: packed[at + 3] ?? 0,
    });
  }
}
