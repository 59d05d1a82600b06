import { byPlace, mergeFacts } from "./merge";
import { isClaimed, type Stored } from "./types";

/** Unpacks one read of a thread, afresh each time. */
export type Unpack = () => Stored[];

export interface Part {
  /** The clock at which the next part starts. */
  until: number;
  /** Its share of each read, to be merged. */
  reads(): Stored[][];
}

/** Ids are hashes, so a sample by id does not depend on how the facts arrived. */
const SAMPLED_IDS = 256;
/** About 16,000 calls and requests. */
const SAMPLES_PER_PART = 64;

/** Cuts a thread into consecutive parts, with one read in memory at a time. A fact goes, with its repeats, into one. */
export function cutIntoParts(reads: readonly Unpack[], samplesPerPart = SAMPLES_PER_PART): Part[] {
  const { sample, repeated } = survey(reads);
  const cuts = sample.filter((_, index) => (index + 1) % samplesPerPart === 0);
  const partAt = (fact: Stored): number => countUpTo(cuts, fact);

  const firstParts = new Map<number, number>();
  for (const unpack of reads) {
    for (const fact of unpack()) {
      if (repeated.has(fact.id)) firstParts.set(fact.id, Math.min(partAt(fact), firstParts.get(fact.id) ?? Infinity));
    }
  }
  const partOf = (fact: Stored): number => firstParts.get(fact.id) ?? partAt(fact);
  const spans = reads.map((unpack) => ({ unpack, parts: new Set(unpack().map(partOf)) }));

  return [...cuts.map(({ clock }) => clock), Infinity].map((until, part) => ({
    until,
    reads: () =>
      spans
        .filter(({ parts }) => parts.has(part))
        .map(({ unpack }) => unpack().filter((fact) => partOf(fact) === part)),
  }));
}

function survey(reads: readonly Unpack[]): { sample: Stored[]; repeated: Set<number> } {
  const ids: number[] = [];
  const samples = reads.map((unpack) => {
    const facts = unpack();
    for (const { id } of facts) ids.push(id);
    // Ids are even.
    return facts.filter((fact) => isClaimed(fact) && (fact.id / 2) % SAMPLED_IDS === 0);
  });
  const sorted = Float64Array.from(ids).sort();
  return { sample: mergeFacts(samples), repeated: new Set(sorted.filter((id, index) => id === sorted[index - 1])) };
}

/** By bisection. */
function countUpTo(ordered: readonly Stored[], fact: Stored): number {
  let low = 0;
  for (let high = ordered.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (byPlace(ordered[middle] as Stored, fact) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
